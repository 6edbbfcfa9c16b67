/* The core as a connection sees it, whether it runs in this process or at another node. core.h
 * describes each call; the answers come back through net_send and its fellows. */
#ifndef NET_UPSTREAM_H
#define NET_UPSTREAM_H

#include "core/api/core.h"

struct upstream {
    void *context;
    /* Returns its own name for the connection, which the other calls take. */
    void *(*connect)(void *context, void *link, const char *address, bool trusted);
    void (*disconnect)(void *session);
    /* Optional, where `shutdown` need not mean that this server stops: those two in one, for the
     * same link and address. */
    void *(*reconnect)(void *session);
    void (*request)(void *session, const char *line, size_t len);
    bool (*is_waiting)(const void *session);
    void (*caught_up)(void *session);
    void (*dismiss)(void *session, enum code code, const char *message);
};

struct upstream upstream_local(struct core *core);

#endif
