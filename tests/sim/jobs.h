/* The rig's workers. A job is run at one moment and handed back at a later one, in any order, so
 * its answer can be out of date when it arrives. */
#ifndef TESTS_SIM_JOBS_H
#define TESTS_SIM_JOBS_H

#include "tests/sim/rig.h"

void jobs_add(struct rig *rig, struct job *job);
/* The store is done with a query. */
void jobs_answered(struct rig *rig, const struct job *job);
bool jobs_are_in_store(const struct rig *rig);
/* Takes one job, if there is any, a step further. */
void jobs_advance(struct rig *rig);
/* Hands every job back as it is; the core must have cancelled them, and the store have none. */
void jobs_abandon(struct rig *rig);

#endif
