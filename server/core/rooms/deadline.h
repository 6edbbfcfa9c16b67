/* How long a room waits, and for whom. Each deadline is worked out from how things stand, so none
 * is stored or has to be moved; NEVER is no deadline. */
#ifndef CORE_ROOMS_DEADLINE_H
#define CORE_ROOMS_DEADLINE_H

#include "core/rooms/member_set.h"

/* When a member who is away loses their place. */
int64_t deadline_away_ms(const struct member *member);
/* When the turn passes from a player who is away to a teammate who is there. */
int64_t deadline_skip_ms(const struct room *room);
/* When the clock of the team to move runs out. */
int64_t deadline_clock_ms(const struct room *room);
/* Whether the time for the turn has run out, but input from its player arrived before that and has
 * yet to be served. */
bool deadline_may_be_met(const struct room *room);
/* The earliest of all that the room has. */
int64_t deadline_next_ms(const struct room *room);

/* Those who have been away, or silent on their turn, for too long. */
struct member_set deadline_overdue(const struct room *room);

#endif
