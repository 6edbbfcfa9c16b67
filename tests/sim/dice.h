/* Chance, in the words that the simulator uses. */
#ifndef TESTS_SIM_DICE_H
#define TESTS_SIM_DICE_H

#include <stdbool.h>

#include "base/rng.h"
#include "base/util.h"

static inline bool one_in(struct rng *rng, size_t odds)
{
    return rng_below(rng, odds) == 0;
}

static inline int64_t between(struct rng *rng, int64_t low, int64_t high)
{
    return low + (int64_t)rng_below(rng, (size_t)(high - low + 1));
}

#define ANY_OF(rng, array) ((array)[rng_below(rng, COUNT_OF(array))])

#endif
