/* Sets up what entries.h describes. */
#ifndef TESTS_BENCH_GREEDY_SCENES_H
#define TESTS_BENCH_GREEDY_SCENES_H

#include "tests/bench/greedy/mob.h"

/* All but MENUS, which the mob has no part in. */
void scenes_set(struct mob *mob, unsigned scenes);

#endif
