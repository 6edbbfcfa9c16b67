/* Where the core's output goes: messages into the rig's current episode, and records into its
 * batch. Most of the planted faults are here. */
#ifndef TESTS_SIM_OUTLET_H
#define TESTS_SIM_OUTLET_H

#include "tests/sim/rig.h"

struct core_driver outlet_of(struct rig *rig);

#endif
