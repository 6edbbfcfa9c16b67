/* A round of chess that is still going after LONG_ROUND_MOVES. */
#ifndef TESTS_BENCH_GREEDY_LONG_ROUND_H
#define TESTS_BENCH_GREEDY_LONG_ROUND_H

#include <stddef.h>

const char *long_round_move(size_t index);

#endif
