/* Envelopes to and from other nodes, through Redis: each node subscribes to a channel of its own
 * name. It connects again by itself, and what is sent meanwhile is lost. */
#ifndef DAEMON_BUS_H
#define DAEMON_BUS_H

#include "base/endpoint.h"
#include "proto/framer.h"
#include <event2/event.h>

struct bus_config {
    struct event_base *base;
    struct endpoint at;
    const char *user, *password; /* either may be NULL */
    const char *node;
    void *context;
    void (*receive)(void *context, struct span envelope);
};

struct bus;

struct bus *bus_new(const struct bus_config *config);
void bus_free(struct bus *bus);

/* Connects, or sends itself an echo, when that is due. Call it at least every HEARTBEAT_MS. */
void bus_tick(struct bus *bus, int64_t now_ms);
void bus_send(struct bus *bus, const char *node, struct span envelope);

/* Whether an echo has come back since it last connected. */
bool bus_is_up(const struct bus *bus);
/* When the latest echo to come back was sent. */
int64_t bus_echoed_ms(const struct bus *bus);
/* Why it is down, for the operator; empty while it is up, and before the first failure. */
const char *bus_fault(const struct bus *bus);
/* Whether all that was sent has been taken by Redis, or lost. */
bool bus_is_flushed(const struct bus *bus);

#endif
