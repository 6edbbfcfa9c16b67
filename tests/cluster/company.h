/* The checked load of the chaos test: series of singles and teams, with watchers and typists, a
 * round robin, and seekers. All play against a clock, and at any node. */
#ifndef TESTS_CLUSTER_COMPANY_H
#define TESTS_CLUSTER_COMPANY_H

#include "tests/cluster/player.h"
#include "tests/support/cluster.h"

/* For a move, and for someone who is away. */
#define ALLOWED_SECONDS "7"

struct company {
    struct cluster *cluster;
    const struct server *shunned; /* optional: nobody connects to it */
    struct stakes stakes;
    struct player players[LEDGER_MAX_PLAYERS];
    size_t count;
    char tournament[ROOM_ID_MAX_LEN + 1];
};

/* Each pairing of the tournament has `games` rounds. */
struct company *company_new(struct cluster *cluster, uint64_t seed, int64_t games);
void company_free(struct company *company);

/* A few milliseconds of play. Whoever is not connected connects to a node at random. */
void company_step(struct company *company);
void company_play(struct company *company, int64_t for_ms);
/* Plays until every series and every watcher has seen a new position. */
void company_await_progress(struct company *company);
/* Asserts that the loner's seek is listed, once. */
void company_check_seek(struct company *company);
/* Plays all to its end, and holds the archive, the profiles and the standings to the ledger. */
void company_audit(struct company *company);

#endif
