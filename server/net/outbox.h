/* Holds messages back until the batch of records that they belong to is on disk. At any time there
 * are two batches: the open one, and the sealed one that is being committed. Zeroed structs are
 * empty, and hold no memory when they are empty again. */
#ifndef NET_OUTBOX_H
#define NET_OUTBOX_H

#include "base/list.h"
#include "proto/framer.h"

/* The messages for one connection. */
struct held {
    struct buf lines;
    size_t sealed_len;
    struct link in_open, in_sealed;
};

struct outbox {
    struct list open, sealed;
    size_t open_bytes;
};

void outbox_add(struct outbox *outbox, struct held *held, const char *lines, size_t len);
/* Adds the open batch to the sealed one. */
void outbox_seal(struct outbox *outbox);
/* Empties the sealed batch, with one call for each connection. `deliver` must leave the outbox
 * alone. */
void outbox_release(struct outbox *outbox, void (*deliver)(struct held *held, struct span lines));
void outbox_discard(struct outbox *outbox, struct held *held);

#endif
