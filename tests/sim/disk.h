/* The rig's store: the real one, in memory, with no threads. Its writer and reader take single
 * steps in any order, and the core hears its news at any time. */
#ifndef TESTS_SIM_DISK_H
#define TESTS_SIM_DISK_H

#include "tests/sim/rig.h"

void disk_open(struct rig *rig);
/* Takes a few steps, or none. */
void disk_advance(struct rig *rig);
/* Steps until all that is recorded is committed. */
void disk_commit(struct rig *rig);
/* Steps until every query is back. */
void disk_drain(struct rig *rig);

#endif
