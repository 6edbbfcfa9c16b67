/* Programs that each keep an expert thinking: they answer its chess moves at once, at random. */
#ifndef TESTS_BENCH_CHALLENGERS_H
#define TESTS_BENCH_CHALLENGERS_H

#include "tests/bench/crowd.h"
#include "tests/bench/samples.h"

struct challengers;

/* Adds the time from each move of theirs until the expert's to `answers_ms`. */
struct challengers *challengers_start(struct crowd *crowd, int port, size_t count,
                                      struct samples *answers_ms);
void challengers_stop(struct challengers *challengers);

#endif
