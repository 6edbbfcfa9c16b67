/* One epoch of a node's leading: the core, on a store that is fenced by the lease, behind a hub. */
#ifndef DAEMON_LEADERSHIP_H
#define DAEMON_LEADERSHIP_H

#include "cluster/hub.h"
#include "daemon/authority.h"
#include "store/postgres/postgres_store.h"

struct leadership {
    struct authority authority;
    struct hub *hub;
    struct shares
        shares; /* of every node's connections, apart from the turns of this node's sockets */
    int64_t epoch;
    int64_t sealed;    /* batches */
    size_t open_bytes; /* of their messages */
    bool is_abandoned;
};

/* Restores what is stored, which holds up the loop. NULL, with `why`, if it cannot. */
struct leadership *leadership_new(struct daemon *daemon, struct lease *lease, int64_t epoch,
                                  const char *node, struct post post, struct buf *why);
/* Once it is over. */
void leadership_free(struct leadership *leadership);

/* Before the envelopes of a pass go to the hub. */
void leadership_tick(struct leadership *leadership, int64_t now_ms, bool woken);
/* After them: takes turns, and commits. It sends nothing: see hub_flush. Returns when it is next
 * due. */
int64_t leadership_work(struct leadership *leadership, int64_t now_ms);

/* It serves no more, but saves and sends what it has. */
void leadership_hand_over(struct leadership *leadership);
/* It saves and sends nothing more. */
void leadership_abandon(struct leadership *leadership, const char *why);
/* Whether, after either, the lease can go; and whether it can be freed. */
bool leadership_is_done(const struct leadership *leadership);
bool leadership_is_over(const struct leadership *leadership);

#endif
