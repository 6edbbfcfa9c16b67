/* What stands behind a server's connections: its own core, or a cluster. The loop calls these. */
#ifndef DAEMON_ROLE_H
#define DAEMON_ROLE_H

#include "net/upstream.h"

struct authority;

struct role_ops {
    /* Before and after the turns of the connections. `woken`: a thread has asked for this pass. */
    void (*begin_pass)(void *role, int64_t now_ms, bool woken);
    /* Returns when the next pass is due; `now_ms` if it has more to do at once. */
    int64_t (*end_pass)(void *role, int64_t now_ms);
    /* Whether it can serve players yet. If it never will, it says why. */
    bool (*is_ready)(void *role, struct buf *why);
    bool (*is_healthy)(const void *role);
    /* The core that this server runs now, or NULL. */
    struct authority *(*authority)(void *role);
    /* Says `bye` to this server's connections, and begins to save what it must. */
    void (*stop)(void *role);
    bool (*has_stopped)(const void *role);
    /* After every connection is disconnected. */
    void (*free)(void *role);
};

struct role {
    const struct role_ops *ops; /* NULL if it could not be made */
    void *self;
    struct upstream upstream;
};

#endif
