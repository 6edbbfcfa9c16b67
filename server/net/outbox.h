/* Holds messages back until the batch of records that they belong to is on disk. Batches are
 * numbered: one is open, and those before it are sealed, and then released. A broadcast is kept
 * once for all who get it, and those who have only broadcasts are left to be served at leisure.
 * Zeroed structs are empty. */
#ifndef NET_OUTBOX_H
#define NET_OUTBOX_H

#include <stdint.h>

#include "base/list.h"
#include "core/api/core.h"
#include "proto/framer.h"

/* The messages for one connection. */
struct held {
    size_t bytes;
    struct piece *first, *last;
    int64_t prompt_batch; /* the latest with a message that is no broadcast */
    struct list *list;    /* of the outbox's, the one that it is in */
    struct link link;
};

struct outbox {
    int64_t sealed, released; /* the last batch that is */
    size_t open_bytes;        /* of memory */
    struct list waiting[2];   /* for a release, by whether the batch's number is odd */
    struct list ready;        /* with released messages, oldest first */
    struct piece *recent[2];  /* broadcasts, which the next may repeat */
    struct slab *slab;
    struct buf taken;
};

/* Returns the memory that it took. */
size_t outbox_add(struct outbox *outbox, struct held *held, struct span lines,
                  enum urgency urgency);
void outbox_seal(struct outbox *outbox);
/* Releases every sealed batch, and calls `hurry` for each connection that has more than broadcasts.
 * That may take the connection's messages; `next` is whose come after them, or NULL. */
void outbox_release(struct outbox *outbox, void (*hurry)(struct held *held, struct held *next));
/* Who has had released messages longest, or NULL. */
struct held *outbox_next_ready(const struct outbox *outbox);
/* Takes the connection's released messages, which stay valid until the next call. */
struct span outbox_take(struct outbox *outbox, struct held *held);
/* The last batch of which every message has been taken. */
int64_t outbox_delivered(const struct outbox *outbox);
void outbox_discard(struct held *held);
/* Once nothing is held. */
void outbox_free(struct outbox *outbox);

#endif
