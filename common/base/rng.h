/* Seeded random numbers (SplitMix64) for bots and tests. They are predictable, so dice, deals and
 * secrets never come from here. Start one as `struct rng rng = {seed}`. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stddef.h>
#include <stdint.h>

struct rng {
    uint64_t state;
};

/* Scrambles 64 bits, one to one; the step from which hashes are built too. */
static inline uint64_t rng_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline uint64_t rng_next(struct rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return rng_mix(rng->state);
}

/* From 0 to `bound` - 1. The bias, under bound / 2^64, is beyond measuring. */
static inline size_t rng_below(struct rng *rng, size_t bound)
{
    return (size_t)(rng_next(rng) % bound);
}

#endif
