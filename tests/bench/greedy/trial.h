/* One entry's load on a fresh server, beside the bystander. */
#ifndef TESTS_BENCH_GREEDY_TRIAL_H
#define TESTS_BENCH_GREEDY_TRIAL_H

#include "tests/bench/greedy/archive.h"
#include "tests/bench/greedy/bystander.h"
#include "tests/bench/greedy/entries.h"

enum { GROWTH_MB = WAIT_COUNT, FIGURE_COUNT };

struct verdict {
    double figures[FIGURE_COUNT]; /* p99 of each wait in ms, and then the peak memory's growth */
    struct tally tally;
};

struct verdict trial_run(const struct entry *entry, const struct archive *archive);

#endif
