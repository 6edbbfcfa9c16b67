/* Scores, tie-breaks and ranks, from matches alone.
 *
 * Buchholz is the sum of the opponents' scores, and Sonneborn-Berger the sum of each opponent's
 * score times what was scored against them. Both count a pairing once it is over, and a forfeited
 * one with the points that were awarded. A bye or a missed stage adds nothing to either. */
#ifndef CORE_TOURNAMENTS_STANDINGS_H
#define CORE_TOURNAMENTS_STANDINGS_H

#include "core/tournaments/match.h"

struct standing {
    size_t entrant;
    int64_t half_points;
    struct tally tally; /* of rounds */
    int64_t byes;
    int64_t buchholz;         /* in half points */
    int64_t sonneborn_berger; /* in quarter points */
};

/* One for each entrant, by number, from malloc. */
struct standing *standings_count(const struct crosstable *table);
/* Best first: by score, Buchholz, Sonneborn-Berger, rounds won, and then the order of entry. */
void standings_sort(struct standing *standings, size_t count);

#endif
