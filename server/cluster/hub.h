/* The leader's side of a cluster: it stands in for every node's connections before the core, and
 * holds what the core sends until its batch is on disk. One hub serves one epoch.
 *
 * A node's mark lists those of its requests that made a record, and whose replies it may not have
 * had. It is stored with their batch, so any later leader knows which must not be served again. */
#ifndef CLUSTER_HUB_H
#define CLUSTER_HUB_H

#include "cluster/line.h"
#include "core/api/core.h"

/* A connection at any node, the leader's own too: the core's `link`. */
struct proxy;

/* These calls only queue. */
struct hub_config {
    const char *node;
    uint64_t epoch;
    struct core *core;
    struct post post;
    void *context;
    /* Whether the call into the core that is under way has made a record. */
    bool (*has_recorded)(void *context);
    /* Stores a node's mark with the open batch; an empty one is deleted. */
    void (*mark)(void *context, const char *node, const char *mark);
    /* A proxy's place in its payer's fair share. After `ask_turn`, call hub_serve once. */
    void *(*new_turn)(void *context, struct proxy *proxy, const char *payer);
    void (*ask_turn)(void *context, void *turn);
    void (*free_turn)(void *context, void *turn);
    void (*log)(void *context, enum log_level level, const char *event, const char *const *fields);
};

struct hub;

struct hub *hub_new(const struct hub_config *config, int64_t now_ms);
/* Disconnects every session. Call hub_close first. */
void hub_free(struct hub *hub);
/* One that an earlier leader stored. */
void hub_restore_mark(struct hub *hub, const char *node, const char *mark);

/* After core_tick: sets the time, and drops the connections of nodes that have fallen silent. Call
 * it at least every HEARTBEAT_MS. */
void hub_tick(struct hub *hub, int64_t now_ms);
void hub_receive(struct hub *hub, const struct envelope *envelope);
/* Hands the core the proxy's request, if it has one. */
void hub_serve(struct proxy *proxy);

/* For struct core_driver, which describes them; they take no notice of `context`. */
int64_t hub_input_age_ms(void *context, void *link);
bool hub_is_behind(void *context, void *link);
void hub_wake(void *context, void *link);
void hub_hang_up(void *context, void *link);
void hub_note_change(void *context, void *link);
/* Returns the memory that it took. */
size_t hub_send(struct proxy *proxy, struct span lines, enum urgency urgency);

/* The open batch is about to go to the store: adds the marks and attach records that go with it. */
void hub_prepare(struct hub *hub);
/* It has gone. */
void hub_seal(struct hub *hub);
/* Every sealed batch is on disk. */
void hub_release(struct hub *hub);
/* Sends what is released. Call it only while the lease is held. */
void hub_flush(struct hub *hub);

/* It takes no more requests, and passes on nothing more that the core sends, so that the core can
 * be shut down with no `bye` to anyone. What was sent before can still be released. */
void hub_close(struct hub *hub);

#endif
