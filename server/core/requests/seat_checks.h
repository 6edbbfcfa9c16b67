/* The checks that requests share when they put someone in a room or on a team. */
#ifndef CORE_REQUESTS_SEAT_CHECKS_H
#define CORE_REQUESTS_SEAT_CHECKS_H

#include "core/dispatch/call.h"

#define TEAM_NUMBER INT_FROM(1, ROOM_MAX_TEAMS)

/* Reads the request's `team`, from 0, as one of `count`; it is left as it is if absent. */
bool seat_read_team(struct call *call, size_t count, size_t *team);
/* Whether the team of the request's room can take one more now. */
bool seat_check_free(struct call *call, size_t team);

/* Whether the player may sit in a room with these settings. */
bool seat_check_suits(struct call *call, const struct player *player,
                      const struct settings *settings);
/* Reads the game and the settings of a new room in which the caller is to play. */
bool seat_read_terms(struct call *call, struct variant *variant, struct settings *settings);

/* Says in the reply where the caller sits. */
bool seat_confirm(struct call *call, const struct room *room, size_t team);
/* Seats the member, says so in the reply, and runs the room. */
bool seat_take(struct call *call, struct member *member, size_t team);

#endif
