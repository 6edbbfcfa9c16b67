/* Finding the tournament that a request names, open or stored, and what the caller may do there. */
#ifndef CORE_REQUESTS_TOURNAMENTS_LOOKUP_H
#define CORE_REQUESTS_TOURNAMENTS_LOOKUP_H

#include "core/dispatch/call.h"
#include "core/tournaments/tournament.h"

#define TOURNAMENT_FIELD NEEDS("tournament", FIELD_STRING)

/* What a request does to a tournament. */
struct tournament_action {
    const char *name;
    /* Optional: why the caller may not do it now, or NULL. */
    const char *(*barred)(const struct tournament *tournament, const struct player *player);
    /* A handler. If it accepts, the tournament is run afterwards. */
    bool (*handle)(struct call *call, struct tournament *tournament);
    bool only_reads;
};

/* A handler for a request with TOURNAMENT_FIELD. */
bool tournament_lookup(struct call *call, const struct tournament_action *action);

/* Parts of `barred`. */
const char *tournament_bars_when_over(const struct tournament *tournament,
                                      const struct player *player);
const char *tournament_bars_all_but_organiser(const struct tournament *tournament,
                                              const struct player *player);
/* Nobody ends or alters a rated round of their own by managing its match, which may be NULL. */
const char *tournament_bars_own_round(const struct tournament *tournament,
                                      const struct match *match, const struct player *player);

/* Whether the caller may be tied to one more tournament than now; NULL for a new one. */
bool tournament_may_tie(struct call *call, const struct tournament *tournament);
/* Whether the caller may show others the text in that field, if there is any. */
bool tournament_may_publish(struct call *call, const char *field);

enum { EXPORT_CSV, EXPORT_ROUNDS };
extern const char *const tournament_export_formats[];

extern const struct tournament_action tournament_join, tournament_leave, tournament_bot,
    tournament_start, tournament_cancel, tournament_result, tournament_export;

#endif
