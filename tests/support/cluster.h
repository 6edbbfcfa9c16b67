/* Real nodes, with a PostgreSQL and a Redis of their own, all on loopback. A node is a server that
 * trusts 127.0.0.1 and has metrics. */
#ifndef TESTS_SUPPORT_CLUSTER_H
#define TESTS_SUPPORT_CLUSTER_H

#include "tests/support/scrape.h"

#define CLUSTER_REDIS_PASSWORD "open-sesame"

enum { CLUSTER_MAX_NODES = 4 };

struct cluster {
    struct server *nodes[CLUSTER_MAX_NODES];
    size_t node_count;
    const char *const *flags; /* optional: more for the nodes */

    char folder[SERVER_PATH_BYTES]; /* PostgreSQL's */
    char conninfo[SERVER_PATH_BYTES];
    char redis_address[sizeof "127.0.0.1:65535"];
    struct child *redis;   /* NULL while it is down */
    struct child *janitor; /* stops PostgreSQL, however this program ends */
};

/* Whether PostgreSQL, and Redis or Valkey, are there to be run. */
bool cluster_is_installed(void);
/* Skips the test, saying why, unless they are and BG_TEST_CLUSTER allows them. */
void cluster_require(void);

/* With no nodes yet. It sets BGSERVER_REDIS_PASSWORD. */
struct cluster *cluster_new(void);
void cluster_finish(struct cluster *cluster);

/* These wait until the node listens. The second is for one that has ended. */
struct server *cluster_add_node(struct cluster *cluster);
void cluster_launch(const struct cluster *cluster, struct server *node);
/* Waits until exactly one of the nodes that run says that it leads. None may be frozen. */
struct server *cluster_await_leader(const struct cluster *cluster);

void cluster_kill_redis(struct cluster *cluster);
void cluster_start_redis(struct cluster *cluster);
/* Begins packaging/scratch-postgres on it, with `start` or `stop` and an optional mode. */
struct child *cluster_begin_postgres(const struct cluster *cluster, const char *verb,
                                     const char *mode);
/* The same, to its end. */
void cluster_postgres(const struct cluster *cluster, const char *verb, const char *mode);
pid_t cluster_postgres_pid(const struct cluster *cluster);
/* As database_sql, on a connection of its own. */
int64_t cluster_sql(const struct cluster *cluster, const char *script);

/* One that nothing listens on, below those that the kernel gives to clients. */
int cluster_free_port(void);

#endif
