/* Having a worker think about a room's position: for a bot's move, or for a hint. */
#ifndef CORE_REFEREE_BOT_TURN_H
#define CORE_REFEREE_BOT_TURN_H

#include "core/rooms/room.h"
#include "core/runtime/task.h"

struct search {
    struct task task;
    struct position position;
    int64_t seq; /* of the room, when its position was taken */
    struct bot bot;
    move_t move;
    max_align_t state[];
};

/* A task that holds the room's position, with what the side to move cannot see dealt afresh. */
struct search *bot_turn_pose(const struct room *room, enum job_kind kind);

/* Drops any thinking about the turn before, and starts what the new one needs. */
void bot_turn_begin(struct room *room);

#endif
