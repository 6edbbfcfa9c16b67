/* How a load was answered. */
#ifndef TESTS_BENCH_GREEDY_TALLY_H
#define TESTS_BENCH_GREEDY_TALLY_H

#include <stdbool.h>
#include <stddef.h>

struct tally {
    size_t served, refused;
    bool is_served;    /* each kind of thing in it was, at least once */
    char surprise[64]; /* the first refusal that its entry does not allow */
};

#endif
