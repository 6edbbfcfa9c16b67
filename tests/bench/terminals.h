/* People in telnet, whose full screens the server draws. */
#ifndef TESTS_BENCH_TERMINALS_H
#define TESTS_BENCH_TERMINALS_H

#include "tests/bench/crowd.h"

/* Each under 255. */
struct window {
    int cols, rows;
};

/* Connects each from `source`, as stream_connect does, and brings it to the home screen. */
void terminals_log_in(struct guest *people, size_t count, int port, const char *source,
                      struct window window);
void terminals_await(struct guest *people, size_t count, const char *text);

#endif
