/* Which requests the entries stand for. */
#ifndef TESTS_BENCH_GREEDY_COVERAGE_H
#define TESTS_BENCH_GREEDY_COVERAGE_H

#include "tests/bench/greedy/entries.h"

/* Whether `word` is in `text` whole, and not as part of a longer one. */
bool coverage_has_word(const char *text, const char *word);
bool coverage_stands_for(const struct entry *entry, const char *request);
/* Fails, naming the first row of the request table for which no entry stands. */
void coverage_require_all(void);

#endif
