/* Tournaments to and from the store. The heading, each entrant and each match are records of their
 * own, so what is written for a change does not grow with the tournament. */
#ifndef CORE_TOURNAMENTS_TOURNAMENT_RECORD_H
#define CORE_TOURNAMENTS_TOURNAMENT_RECORD_H

#include "core/tournaments/tournament.h"

void tournament_save_heading(const struct tournament *tournament);
void tournament_save_contestant(const struct tournament *tournament, size_t index);
void tournament_save_match(const struct tournament *tournament, const struct match *match);

/* These give one that is not open, or NULL if what was stored is damaged. `parts` is as in struct
 * tournament_query; the heading alone is enough for an entry. */
struct tournament *tournament_read_heading(struct core *core, const char *body);
struct tournament *tournament_read(struct core *core, const char *body, const char *parts);

#endif
