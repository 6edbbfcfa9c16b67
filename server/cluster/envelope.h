/* What nodes send each other: a header and then items, each a row of unsigned LEB128 numbers and
 * one run of bytes. A reader skips items of a kind that it does not know, so a new kind needs no
 * new version. */
#ifndef CLUSTER_ENVELOPE_H
#define CLUSTER_ENVELOPE_H

#include "proto/framer.h"

enum { ENVELOPE_VERSION = 1, NODE_NAME_SIZE = 32 };

enum envelope_kind {
    /* From a node to the leader. */
    ENVELOPE_KNOCK, /* it wants to open `line` */
    ENVELOPE_UP,
    /* From the leader to a node. */
    ENVELOPE_INVITE, /* `line` is open */
    ENVELOPE_RESET,  /* it is not: open another */
    ENVELOPE_DOWN,
    ENVELOPE_KINDS,
};

struct envelope {
    enum envelope_kind kind;
    char sender[NODE_NAME_SIZE];
    uint64_t epoch, line;
    uint64_t sent;  /* envelopes with items, by the sender on this line, this one included */
    uint64_t heard; /* those that the sender has had in return */
    struct span items;
};

enum item_kind {
    /* Up. */
    ITEM_ATTACH,   /* `bytes`: the address, a space and any attach record. `number`: a request that
                      was sent and not answered, or 0. `extra`: 1 if trusted */
    ITEM_ATTACHED, /* all that the node had when the line opened have been attached */
    ITEM_REQUEST,  /* `bytes`: the line. `number`: the node's count of requests. `extra`: its age in
                      ms */
    ITEM_BEHIND,   /* `number`: 1 if its output is piling up, 0 once it has drained */
    ITEM_GONE,
    /* Down. */
    ITEM_SEND,   /* `bytes`: lines. `extra`: their urgency */
    ITEM_REPEAT, /* the same, with the bytes of an ITEM_SEND of this envelope: the one whose count,
                    modulo RECENT_SENDS, is `number` */
    ITEM_RECORD, /* `bytes`: the new attach record */
    ITEM_ANSWERED,
    ITEM_HANG_UP,
    ITEM_KINDS,
};

enum { RECENT_SENDS = 4 };

struct item {
    enum item_kind kind;
    uint64_t conn; /* the node's id of the connection */
    uint64_t number, extra;
    struct span bytes;
};

/* An id is a slot, which is used again, under a count that tells its users apart. */
enum { CONN_SLOTS = 1 << 20 };

static inline size_t item_slot(uint64_t conn)
{
    return (size_t)(conn % CONN_SLOTS);
}

enum envelope_verdict { ENVELOPE_SOUND, ENVELOPE_DAMAGED, ENVELOPE_OTHER_VERSION };

void envelope_write(const struct envelope *envelope, struct buf *out);
/* It points into `bytes`. */
enum envelope_verdict envelope_read(struct envelope *envelope, struct span bytes);

static inline bool envelope_is_for_leader(const struct envelope *envelope)
{
    return envelope->kind < ENVELOPE_INVITE;
}

void item_write(const struct item *item, struct buf *out);
/* Takes the next item of a known kind off `items`. False at the end, or at damage. */
bool item_read(struct item *item, struct span *items);

#endif
