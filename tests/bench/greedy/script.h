/* Turns a line of a part into a request. */
#ifndef TESTS_BENCH_GREEDY_SCRIPT_H
#define TESTS_BENCH_GREEDY_SCRIPT_H

#include "tests/bench/greedy/mob.h"

void script_write(const char *line, const struct hand *hand, size_t lap, struct buf *out);
void script_write_name(size_t hand, struct buf *out);

/* Whether it cannot be written until the lines before it are answered. */
bool script_needs_replies(const char *line);
/* Or a tournament, for which the same words stand. */
bool script_makes_room(const char *line);

#endif
