/* The rig's workers. A job is run at one moment and handed back at a later one, in any order, so
 * its answer can be out of date when it arrives. */
#ifndef TESTS_SIM_JOBS_H
#define TESTS_SIM_JOBS_H

#include "tests/sim/rig.h"

void jobs_add(struct rig *rig, struct job *job);
/* Takes one job, if there is any, a step further. */
void jobs_advance(struct rig *rig);
/* Hands every job back as it is; the core must have cancelled them. */
void jobs_abandon(struct rig *rig);

#endif
