#include "daemon/node.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "cluster/edge.h"
#include "cluster/limits.h"
#include "daemon/bus.h"
#include "daemon/leadership.h"

struct node {
    struct daemon *daemon;
    char name[NODE_NAME_SIZE];
    struct bus *bus;
    struct lease *lease;
    struct lease_state state;
    struct edge *edge;
    struct leadership *leadership; /* NULL while it stands by */
    int64_t last_epoch;            /* that it has led, or tried to */
    bool has_resigned;
    struct buf inbox;                     /* envelopes, each after its length */
    int64_t asked_ms;                     /* when the lease was last asked about */
    int64_t served_ms;                    /* when it last had a line to a leader */
    bool redis_is_down, postgres_is_down; /* as the log has it */
    bool is_stopping;
};

static void keep_envelope(void *context, struct span envelope)
{
    struct buf *inbox = &((struct node *)context)->inbox;
    buf_add(inbox, &envelope.len, sizeof envelope.len);
    buf_add(inbox, envelope.data, envelope.len);
}

static void post_envelope(void *context, const char *to, struct span envelope)
{
    struct node *node = context;
    if (strcmp(to, node->name) == 0)
        keep_envelope(node, envelope);
    else
        bus_send(node->bus, to, envelope);
}

static struct post post_of(struct node *node)
{
    return (struct post){.context = node, .send = post_envelope, .parcel_bytes = PARCEL_BYTES};
}

static void open_envelope(struct node *node, struct span bytes)
{
    struct envelope envelope;
    enum envelope_verdict verdict = envelope_read(&envelope, bytes);
    if (verdict != ENVELOPE_SOUND)
        log_write(
            node->daemon->log, LOG_LEVEL_ERROR, "envelope_refused",
            LOG_FIELDS("why", verdict == ENVELOPE_DAMAGED
                                  ? "it is damaged"
                                  : "its sender runs a bgserver that cannot work with this one"));
    else if (!envelope_is_for_leader(&envelope))
        edge_receive(node->edge, &envelope);
    else if (node->leadership && !node->leadership->is_abandoned)
        hub_receive(node->leadership->hub, &envelope);
}

/* What comes from a leader is on disk already. */
static void open_inbox(struct node *node)
{
    struct buf arrived = {0};
    buf_swap(&arrived, &node->inbox);
    for (size_t at = 0, len; at < arrived.len; at += sizeof len + len) {
        memcpy(&len, arrived.data + at, sizeof len);
        open_envelope(node, (struct span){arrived.data + at + sizeof len, len});
    }
    buf_free(&arrived);
    net_seal(node->daemon->net);
    net_release(node->daemon->net);
}

static void log_change(const struct node *node, bool *is_down, const char *fault, const char *down,
                       const char *up)
{
    if (*is_down == (fault[0] != '\0'))
        return;
    *is_down = !*is_down;
    log_write(node->daemon->log, *is_down ? LOG_LEVEL_ERROR : LOG_LEVEL_INFO, *is_down ? down : up,
              *is_down ? LOG_FIELDS("why", fault) : NULL);
}

static const char *postgres_fault(const struct node *node)
{
    return node->state.fault == LEASE_SOUND ? "" : node->state.why;
}

static void log_number(const struct node *node, const char *event, const char *key, int64_t number)
{
    char text[sizeof "-9223372036854775808"];
    snprintf(text, sizeof text, "%" PRId64, number);
    log_write(node->daemon->log, LOG_LEVEL_INFO, event, LOG_FIELDS("node", node->name, key, text));
}

static void begin_leading(struct node *node)
{
    struct buf why = {0};
    node->last_epoch = node->state.epoch;
    if (node->state.migrated_to)
        log_number(node, "migrated", "schema", node->state.migrated_to);
    if (!node->is_stopping)
        node->leadership = leadership_new(node->daemon, node->lease, node->last_epoch, node->name,
                                          post_of(node), &why);
    node->has_resigned = !node->leadership;
    if (node->leadership)
        log_number(node, "leading", "epoch", node->last_epoch);
    else
        lease_resign(node->lease);
    if (why.len > 0)
        log_write(node->daemon->log, LOG_LEVEL_ERROR, "cannot_lead", LOG_FIELDS("why", why.data));
    buf_free(&why);
    node->state = lease_poll(node->lease);
}

/* Why the leader must stop at once, or NULL. The time is read afresh, as it may have been frozen.
 */
static const char *unfitness(const struct node *node)
{
    if (node->leadership->authority.failed)
        return "a commit has failed";
    if (node->state.epoch != node->leadership->epoch || clock_ms() >= node->state.held_until_ms)
        return "its lease has run out";
    return bus_is_up(node->bus) ? NULL : "it has lost Redis";
}

static bool is_fit(struct node *node)
{
    const char *why = node->has_resigned || node->leadership->is_abandoned ? NULL : unfitness(node);
    if (why) {
        log_write(node->daemon->log, LOG_LEVEL_WARN, "stepping_down", LOG_FIELDS("why", why));
        leadership_abandon(node->leadership, why);
    }
    return !node->has_resigned && !node->leadership->is_abandoned;
}

/* A leader that Redis does not carry would let players at other nodes lose on time, so the lease is
 * taken and renewed only on a fresh echo. */
static void tend_lease(struct node *node, int64_t now_ms)
{
    bool is_leading = node->leadership && !node->has_resigned;
    bool is_heard = bus_is_up(node->bus) && now_ms - bus_echoed_ms(node->bus) < LEASE_TERM_MS / 2;
    if (now_ms - node->asked_ms < (is_leading ? LEASE_RENEW_MS : HEARTBEAT_MS) ||
        (is_leading && !is_heard))
        return;
    node->asked_ms = now_ms;
    if (is_leading)
        lease_renew(node->lease);
    else if (is_heard && !node->leadership && !node->is_stopping)
        lease_try(node->lease);
    else
        lease_look(node->lease);
}

static void begin_pass(void *role, int64_t now_ms, bool woken)
{
    struct node *node = role;
    if (woken)
        node->state = lease_poll(node->lease);
    if (!node->leadership && node->state.held_until_ms > now_ms &&
        node->state.epoch > node->last_epoch) {
        begin_leading(node);
        now_ms = clock_ms();
    }
    bus_tick(node->bus, now_ms);
    log_change(node, &node->redis_is_down, bus_fault(node->bus), "redis_down", "redis_up");
    log_change(node, &node->postgres_is_down, postgres_fault(node), "postgres_down", "postgres_up");
    edge_tick(node->edge, now_ms);
    edge_follow(node->edge, (uint64_t)node->state.epoch, node->state.leader);
    if (edge_is_attached(node->edge) && node->state.leader[0])
        node->served_ms = now_ms;
    if (node->leadership) {
        is_fit(node);
        leadership_tick(node->leadership, now_ms, woken);
    }
    tend_lease(node, now_ms);
    open_inbox(node);
}

static int64_t lead(struct node *node, int64_t now_ms)
{
    struct leadership *leadership = node->leadership;
    int64_t due_ms = leadership_work(leadership, now_ms);
    if (is_fit(node))
        hub_flush(leadership->hub);
    if (!node->has_resigned && leadership_is_done(leadership)) {
        lease_resign(node->lease);
        node->has_resigned = true;
    }
    if (leadership_is_over(leadership)) {
        leadership_free(leadership);
        node->leadership = NULL;
        log_number(node, "standing_by", "after_epoch", node->last_epoch);
    }
    return due_ms;
}

static int64_t end_pass(void *role, int64_t now_ms)
{
    struct node *node = role;
    edge_flush(node->edge);
    open_inbox(node);
    int64_t due_ms = node->leadership
                         ? lead(node, MAX(now_ms, node->leadership->authority.time.read_ms))
                         : NEVER;
    return node->inbox.len > 0 ? now_ms : MIN(due_ms, now_ms + HEARTBEAT_MS / 4);
}

/* At the start a fault is most likely a wrong flag, so it is not waited out. */
static bool is_ready(void *role, struct buf *why)
{
    const struct node *node = role;
    buf_add_text(why, postgres_fault(node)[0] ? postgres_fault(node) : bus_fault(node->bus));
    return why->len == 0 && edge_is_attached(node->edge);
}

static bool is_healthy(const void *role)
{
    const struct node *node = role;
    bool reads_lease = node->state.fault == LEASE_SOUND || node->state.fault == LEASE_NEWER_SCHEMA;
    return bus_is_up(node->bus) && reads_lease && node->served_ms &&
           clock_ms() - node->served_ms < UNHEALTHY_AFTER_MS;
}

static struct authority *authority_of(void *role)
{
    struct node *node = role;
    return node->leadership ? &node->leadership->authority : NULL;
}

static void stop(void *role)
{
    struct node *node = role;
    node->is_stopping = true;
    if (node->leadership)
        leadership_hand_over(node->leadership);
    edge_shut_down(node->edge);
}

static bool has_stopped(const void *role)
{
    const struct node *node = role;
    return !node->leadership && bus_is_flushed(node->bus);
}

static void free_node(void *role)
{
    struct node *node = role;
    lease_resign(node->lease);
    lease_free(node->lease);
    edge_free(node->edge);
    bus_free(node->bus);
    buf_free(&node->inbox);
    free(node);
}

static const struct role_ops ops = {
    .begin_pass = begin_pass,
    .end_pass = end_pass,
    .is_ready = is_ready,
    .is_healthy = is_healthy,
    .authority = authority_of,
    .stop = stop,
    .has_stopped = has_stopped,
    .free = free_node,
};

/* NULL if it is unset or empty. */
static const char *setting(const char *variable)
{
    const char *value = getenv(variable);
    return value && value[0] ? value : NULL;
}

struct role node_new(struct daemon *daemon, struct buf *why)
{
    struct node *node = alloc_zeroed(1, sizeof *node);
    node->daemon = daemon;
    snprintf(node->name, sizeof node->name, "%08" PRIx32 "%08" PRIx32, randombytes_random(),
             randombytes_random());
    const struct lease_config lease = {
        .conninfo = daemon->flags->postgres,
        .node = node->name,
        .term_ms = LEASE_TERM_MS,
        .context = daemon,
        .wake = daemon_wake,
    };
    node->lease = lease_new(&lease, why);
    if (!node->lease) {
        free(node);
        return (struct role){0};
    }
    node->bus = bus_new(&(struct bus_config){
        .base = daemon->base,
        .at = daemon->flags->redis.at,
        .user = setting("BGSERVER_REDIS_USER"),
        .password = setting("BGSERVER_REDIS_PASSWORD"),
        .node = node->name,
        .context = node,
        .receive = keep_envelope,
    });
    node->edge = edge_new(&(struct edge_config){
        .node = node->name,
        .post = post_of(node),
        .connections = daemon_connections(),
    });
    return (struct role){.ops = &ops, .self = node, .upstream = edge_upstream(node->edge)};
}
