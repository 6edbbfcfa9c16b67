/* Holds messages back until the batch of records that they belong to is on disk. At any time there
 * are two batches: the open one, and the sealed one that is being committed. A batch's messages
 * share one buffer, so a connection owns no memory here. Zeroed structs are empty. */
#ifndef NET_OUTBOX_H
#define NET_OUTBOX_H

#include "proto/framer.h"

/* The messages for one connection. */
struct held {
    size_t bytes;
    uint64_t first, last; /* places of its pieces, while it has any */
};

struct outbox {
    struct buf sealed, open; /* of pieces */
    uint64_t released_len;   /* a place counts every byte ever before it, so it never moves */
    struct buf gathered;
};

void outbox_add(struct outbox *outbox, struct held *held, const char *lines, size_t len);
size_t outbox_open_bytes(const struct outbox *outbox);
/* Adds the open batch to the sealed one. */
void outbox_seal(struct outbox *outbox);
/* Empties the sealed batch, with one call for each connection. `deliver` must leave the outbox
 * alone. */
void outbox_release(struct outbox *outbox, void (*deliver)(struct held *held, struct span lines));
void outbox_discard(struct outbox *outbox, struct held *held);

void outbox_free(struct outbox *outbox);

#endif
