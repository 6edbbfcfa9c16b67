/* What the hub's two files share: hub.c has the nodes and their lines, and proxy.c their
 * connections. */
#ifndef CLUSTER_HUB_PRIVATE_H
#define CLUSTER_HUB_PRIVATE_H

#include "base/vec.h"
#include "cluster/hub.h"
#include "cluster/mark.h"

struct hub {
    struct hub_config config;
    int64_t now_ms;
    struct list spokes;
    struct list changed;     /* proxies whose attach records may have */
    int64_t gather_until_ms; /* no request is served before this; 0 once it has passed */
    bool is_closed;
};

/* A node, as the hub knows it. */
struct spoke {
    struct hub *hub;
    struct line line; /* its `peer` is the node's name */
    bool is_open;
    uint64_t sealed; /* parcels */
    int64_t heard_ms;
    struct vec proxies; /* by slot, with NULL for a free one */
    /* Those of lines that have closed. They keep their players from counting as away until the node
     * has attached them again. */
    struct list stale;
    struct mark mark;
    struct link in_hub;
};

/* Acts on an item that has come up an open line. */
void proxy_take_item(struct spoke *spoke, const struct item *item);
/* Makes all of the node's proxies stale. */
void proxy_retire_all(struct spoke *spoke);
void proxy_drop_stale(struct spoke *spoke);
/* Asks for a turn for each that has a request. */
void proxy_wake_all(struct spoke *spoke);
/* Sends the attach records that have changed. */
void proxy_describe_changed(struct hub *hub);

#endif
