/* The checks that requests share, on who may have a seat and what its holder may do. */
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
/* Whether the player may sit in, or host, one more room with a clock of days. */
bool seat_check_slow(struct call *call, const struct player *player);
bool seat_check_setup(struct call *call, const struct variant *variant,
                      const struct settings *settings);
/* Whether the caller is in no live rated round of that game, and so may be given advice on it. */
bool seat_check_not_playing_rated(struct call *call, const struct game *game);
/* Whether the caller may decide the round for their team: in a rated one, not from the bench. */
bool seat_check_plays(struct call *call);
/* Reads the game and the settings of a new room in which the caller is to play. */
bool seat_read_terms(struct call *call, struct variant *variant, struct settings *settings);

/* Says in the reply where the caller sits. */
bool seat_confirm(struct call *call, const struct room *room, size_t team);
/* Seats the member, says so in the reply, and runs the room. */
bool seat_take(struct call *call, struct member *member, size_t team);

#endif
