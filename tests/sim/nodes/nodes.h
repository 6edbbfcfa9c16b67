/* One life of a cluster, decided by one seed: the real edges, hubs, cores and store, over a
 * simulated bus and lease. docs/testing.md describes it. */
#ifndef TESTS_SIM_NODES_NODES_H
#define TESTS_SIM_NODES_NODES_H

#include "tests/sim/report.h"

enum planted_bug {
    BUG_NONE,
    BUG_UNFENCED,      /* a deposed leader's commit succeeds */
    BUG_EARLY_RELEASE, /* messages leave before their batch is committed */
    BUG_NO_MARKS,      /* marks are not stored */
    BUG_HIDDEN_LOSS,   /* an envelope's items are lost, and its number arrives */
    BUG_STALE_RECORDS, /* attach records are not kept current */
};

/* Adds to the report, and tells whether every rule held. */
bool nodes_run(uint64_t seed, enum planted_bug bug, struct report *report);

#endif
