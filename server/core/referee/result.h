/* The ways in which a round ends. All pass through one function, so a round has one result, which
 * is scored, rated and archived once. */
#ifndef CORE_REFEREE_RESULT_H
#define CORE_REFEREE_RESULT_H

#include "core/rooms/room.h"

/* The game says that it is over. */
void result_by_rules(struct room *room);
/* Ends it with no winner. */
void result_draw(struct room *room, const char *reason);
/* Takes out the teams in a bit mask. The others play on if there are two or more; if there are none
 * it ends with no winner. */
void result_forfeit(struct room *room, unsigned teams, const char *reason);
/* The team to move has run out of time. */
void result_time_out(struct room *room);
/* Ends it, and its series, so that it counts nowhere. */
void result_abort(struct room *room);

/* The room's latest round as the archive would have it. */
void result_describe(const struct room *room, struct past_round *past);

#endif
