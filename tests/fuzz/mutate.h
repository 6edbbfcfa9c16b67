/* Changing bytes at random seldom leaves JSON that a parser accepts, so the targets that read lines
 * of it also change whole lines and whole values. */
#ifndef TESTS_FUZZ_MUTATE_H
#define TESTS_FUZZ_MUTATE_H

#include "base/rng.h"
#include "tests/fuzz/fuzz.h"

#define MUTATE_PICK(rng, array) ((array)[rng_below(rng, COUNT_OF(array))])

/* Adds a line at random, with no end. */
typedef void line_inventor(struct rng *rng, struct buf *out);

/* A target defines this to call mutate_lines. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);
size_t mutate_lines(uint8_t *data, size_t size, size_t max_size, unsigned seed,
                    line_inventor *invent);

/* Adds a JSON value of the kind that finds faults. */
void mutate_add_value(struct rng *rng, struct buf *out);

#endif
