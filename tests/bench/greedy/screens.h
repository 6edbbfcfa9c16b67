/* Telnet users at the home screen, who read all that they are sent. */
#ifndef TESTS_BENCH_GREEDY_SCREENS_H
#define TESTS_BENCH_GREEDY_SCREENS_H

#include "tests/bench/crowd.h"
#include "tests/bench/greedy/tally.h"

struct screens;

/* 200 from other addresses, who only look. */
struct screens *screens_open_menus(struct crowd *crowd, int port);
/* The greedy address's own, in the largest windows. */
struct screens *screens_open_typists(struct crowd *crowd, int port);
/* They type flat out from now on, and each piece of output counts as served. */
void screens_type(struct screens *screens, struct tally *tally);
void screens_close(struct screens *screens);

#endif
