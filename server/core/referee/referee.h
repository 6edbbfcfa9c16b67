/* Runs a room: starts its rounds, keeps its deadlines, and sees that every change is published and
 * stored. Whatever changes a room ends by calling referee_run. */
#ifndef CORE_REFEREE_REFEREE_H
#define CORE_REFEREE_REFEREE_H

#include "core/rooms/room.h"

/* It frees a room that needs a host and has nobody left in it. */
void referee_run(struct room *room);

/* Whether every team has someone on it, and in a live rated room, nobody seated is away. */
bool referee_can_start(const struct room *room);
void referee_start_round(struct room *room);

#define LEFT_BY_CHOICE "left"
#define LEFT_BY_KICK "kicked"

/* Takes someone out of the room and tells them why; a team left empty forfeits. */
void referee_remove(struct member *member, const char *reason);
/* Takes everyone out, ending a round with no winner, and frees the room. */
void referee_close(struct room *room, const char *reason);
/* Ends a challenge now, and has its room closed in a later turn, so that any code may call it. */
void referee_withdraw(struct room *room);

#endif
