/* The ways of pairing a stage. Each is a pure function, and may run on any thread. */
#ifndef CORE_TOURNAMENTS_FORMAT_H
#define CORE_TOURNAMENTS_FORMAT_H

#include "core/tournaments/match.h"

struct pairing_problem {
    struct crosstable table; /* every match in it is over */
    const bool *is_in;       /* by entrant: has not withdrawn */
    uint64_t seed;           /* decides between equals */
};

/* These write the next stage's matches, top board first and a bye last, and return their number:
 * at most half of one more than the number of entrants. They leave `stage` and `board` alone. */

/* The field is whoever is in at the first stage. Those who withdraw later are still paired. */
size_t round_robin_pair(const struct pairing_problem *problem, struct match *matches);

/* Of all the ways to pair those who are in, one that is best by each of these in turn:
 *  1. The bye goes to someone who has had the fewest.
 *  2. Nobody gets one side three times more than the other. Byes and forfeits carry no side.
 *  3. The fewest rematches, where a third meeting counts as two.
 *  4. The bye goes to the lowest score.
 *  5. The least sum of the squares of the differences in score.
 *  6. The fewest pairs who are both due the same side. */
size_t swiss_pair(const struct pairing_problem *problem, struct match *matches);

#endif
