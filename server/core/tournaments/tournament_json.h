/* Tournaments on the wire. */
#ifndef CORE_TOURNAMENTS_TOURNAMENT_JSON_H
#define CORE_TOURNAMENTS_TOURNAMENT_JSON_H

#include "core/tournaments/tournament.h"

/* These add members to an open object. */
void tournament_json_write_entry(const struct tournament *tournament, struct buf *out);
/* Which entrant the reader is; nothing for MATCH_NOBODY. */
void tournament_json_write_you(const struct tournament *tournament, size_t contestant,
                               struct buf *out);
void tournament_json_write_boards(const struct tournament *tournament, int64_t stage,
                                  struct buf *out);
/* The page that follows rank `after`. */
void tournament_json_write_standings(const struct tournament *tournament, size_t after,
                                     struct buf *out);

/* These send the `tournament` event. */
void tournament_json_tell(const struct tie *tie);
void tournament_json_tell_all(const struct tournament *tournament);

#endif
