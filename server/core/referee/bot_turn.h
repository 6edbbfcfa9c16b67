/* Having a worker think about a room's position: for a bot's move, or for a hint. */
#ifndef CORE_REFEREE_BOT_TURN_H
#define CORE_REFEREE_BOT_TURN_H

#include "core/rooms/room.h"
#include "core/runtime/task.h"

/* Puts the room's position in a task's query, with what the side to move cannot see dealt afresh.
 */
void bot_turn_pose(const struct room *room, struct task *task);

/* Drops any thinking about the turn before, and starts what the new one needs. */
void bot_turn_begin(struct room *room);

#endif
