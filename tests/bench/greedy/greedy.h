/* Whether one untrusted address, within the stated limits, can hold up another. */
#ifndef TESTS_BENCH_GREEDY_GREEDY_H
#define TESTS_BENCH_GREEDY_GREEDY_H

#include <stdbool.h>
#include <stddef.h>

/* These exit after their report if a load was not served as its entry says. */
void greedy_all(size_t runs);
/* A name is an entry's own, or else a word in those of some. */
void greedy_named(const char *name);

bool greedy_knows(const char *name);

#endif
