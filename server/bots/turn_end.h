/* Whether a side can end the round within its turn, which may be of several moves. */
#ifndef BOTS_TURN_END_H
#define BOTS_TURN_END_H

#include "bots/search.h"

/* Enough for any run of jumps, but not for all the ways to place a fleet or to word a trade. */
enum { TURN_END_ALLOWANCE = 512 };

struct turn_end {
    const struct game *game;
    int side; /* for whom `proof` is the result that is sought */
    enum proof proof;
    size_t allowance; /* of further moves to try, which questions use up */
};

struct turn_end turn_end_seek(const struct game *game, int side, enum proof proof);

/* Whether the round has ended so in `after`, where `mover` has just moved, or `mover` can end it so
 * with the rest of its turn, needing neither chance nor another side. A yes is certain. */
bool turn_end_is_in_reach(struct turn_end *end, const void *after, int mover);

#endif
