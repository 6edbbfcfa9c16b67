/* A node's side of a cluster: it stands in for the core before the node's connections. Each has one
 * request at a time with the leader, which is held until it is answered, and an attach record.
 * After any break, whatever its cause, the edge opens a new line and attaches them all again. */
#ifndef CLUSTER_EDGE_H
#define CLUSTER_EDGE_H

#include "cluster/line.h"
#include "net/upstream.h"

struct edge_config {
    const char *node;
    struct post post;
    /* Of these it calls `send`, `input_age_ms`, `is_behind`, `wake` and `hang_up`. What it sends is
     * on disk already. */
    struct core_driver connections;
};

struct edge;

struct edge *edge_new(const struct edge_config *config);
/* After every connection is disconnected. */
void edge_free(struct edge *edge);
struct upstream edge_upstream(struct edge *edge);

/* Sets the time for the calls that follow. */
void edge_tick(struct edge *edge, int64_t now_ms);
/* Who leads, by the lease; empty for nobody. An older epoch than before is ignored. */
void edge_follow(struct edge *edge, uint64_t epoch, const char *leader);
void edge_receive(struct edge *edge, const struct envelope *envelope);
/* Sends what has gathered. Call it at least every HEARTBEAT_MS. */
void edge_flush(struct edge *edge);
bool edge_is_attached(const struct edge *edge);

/* Says `bye` to everyone, now and from now on. */
void edge_shut_down(struct edge *edge);

#endif
