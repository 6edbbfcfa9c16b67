/* The players who must not notice the pests. Anything that goes wrong for them fails the test. */
#ifndef TESTS_SOAK_HONEST_H
#define TESTS_SOAK_HONEST_H

#include "base/rng.h"
#include "tests/soak/pests.h"
#include "tests/support/server.h"

/* Set the first two. */
struct honest {
    const struct server *server;
    struct pests *pests;
    struct rng rng;
    size_t rounds, telnet_rounds, moves;
    int64_t waited_ms, longest_wait_ms; /* from sending a move until both have seen it */
};

/* Two programs log in, play a round of the next game, check its history and leave. */
void honest_play_json(struct honest *honest);
/* Someone plays a round on the full screen, through the real telnet. */
void honest_play_telnet(struct honest *honest);

#endif
