/* One end of the line between a node and the leader. It packs items into envelopes, numbers them so
 * that a loss is noticed, and sends no more than the other end is taking. Nothing is sent again: a
 * line that has lost anything is replaced. */
#ifndef CLUSTER_LINE_H
#define CLUSTER_LINE_H

#include "base/list.h"
#include "cluster/envelope.h"

/* How envelopes leave. It must not call back. */
struct post {
    void *context;
    void (*send)(void *context, const char *node, struct span envelope);
    size_t parcel_bytes; /* an envelope takes no more items past this, unless they are tied */
};

struct line {
    struct post post;
    char peer[NODE_NAME_SIZE];
    struct envelope header; /* of what it sends: with the counts so far */
    uint64_t confirmed;     /* how many of those the peer has heard */
    uint64_t told_heard;
    int64_t sent_ms;

    struct buf open;
    struct {
        size_t at, len;
    } recent[RECENT_SENDS]; /* in `open` */
    size_t sends;           /* in `open` */
    bool is_tied;           /* what is in `open` must not be parted from what comes next */
    uint64_t packed;        /* parcels so far */
    struct list parcels;    /* that are not yet sent */
    size_t queued_bytes;
    uint64_t released; /* parcels that may be sent */
};

/* `header` has the kind of the envelopes that carry items, the sender, the epoch and the line. */
void line_open(struct line *line, struct post post, const char *peer, struct envelope header);
/* Drops what is unsent. It is still good for line_signal. */
void line_close(struct line *line);

void line_add(struct line *line, const struct item *item);
/* An ITEM_SEND, or if the envelope has those bytes already an ITEM_REPEAT. Returns the bytes added.
 */
size_t line_add_send(struct line *line, struct item item);
/* Ends the open parcel. Returns how many there have been, to give `released` when they may go. */
uint64_t line_pack(struct line *line);
/* Sends what is released and fits the window; or if it is time, only the counts. */
void line_flush(struct line *line, int64_t now_ms);
/* Sends an envelope of another kind, with no items. */
void line_signal(const struct line *line, enum envelope_kind kind);

/* Takes the counts of an envelope from the peer. False if one has been lost. */
bool line_receive(struct line *line, const struct envelope *envelope);

#endif
