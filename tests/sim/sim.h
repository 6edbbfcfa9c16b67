/* One life of a server and its players, all decided by one seed. docs/testing.md describes it. */
#ifndef TESTS_SIM_SIM_H
#define TESTS_SIM_SIM_H

#include "tests/sim/rig.h"

/* Adds to the report, and tells whether every rule held. */
bool sim_run(uint64_t seed, enum fault fault, struct report *report);

/* Adds what broke, and the command that repeats it. */
void sim_explain(uint64_t seed, const struct report *report, struct buf *out);

#endif
