#include "net/outbox.h"

#include <stdalign.h>

/* A larger buffer is returned once its burst is over. */
enum { KEPT_BYTES = 1024 * 1024 };

struct piece {
    struct held *held; /* NULL once it is delivered or discarded */
    uint64_t next;     /* the place of that connection's next piece, if it has one */
    size_t len;
    char lines[];
};

static size_t piece_size(size_t len)
{
    size_t unit = alignof(struct piece);
    return sizeof(struct piece) + (len + unit - 1) / unit * unit;
}

static struct piece *piece_at(const struct outbox *outbox, uint64_t place)
{
    return (void *)(outbox->pieces.data + (place - outbox->released_len));
}

void outbox_add(struct outbox *outbox, struct held *held, const char *lines, size_t len)
{
    if (len == 0)
        return;
    uint64_t place = outbox->released_len + outbox->pieces.len;
    buf_grow(&outbox->pieces, piece_size(len));
    outbox->pieces.len += piece_size(len);
    struct piece *piece = piece_at(outbox, place);
    *piece = (struct piece){.held = held, .len = len};
    memcpy(piece->lines, lines, len);

    *(held->bytes > 0 ? &piece_at(outbox, held->last)->next : &held->first) = place;
    held->last = place;
    held->bytes += len;
}

size_t outbox_open_bytes(const struct outbox *outbox)
{
    return outbox->pieces.len - outbox->sealed_len;
}

void outbox_seal(struct outbox *outbox)
{
    outbox->sealed_len = outbox->pieces.len;
}

static struct span take_first(struct outbox *outbox, struct held *held)
{
    struct piece *piece = piece_at(outbox, held->first);
    piece->held = NULL;
    held->first = piece->next;
    held->bytes -= piece->len;
    return (struct span){piece->lines, piece->len};
}

static struct span take_before(struct outbox *outbox, struct held *held, uint64_t end)
{
    struct buf *gathered = &outbox->gathered;
    buf_clear(gathered);
    while (held->bytes > 0 && held->first < end) {
        struct span lines = take_first(outbox, held);
        buf_add(gathered, lines.data, lines.len);
    }
    return (struct span){gathered->data, gathered->len};
}

void outbox_release(struct outbox *outbox, void (*deliver)(struct held *held, struct span lines))
{
    uint64_t end = outbox->released_len + outbox->sealed_len;
    for (uint64_t place = outbox->released_len; place < end;) {
        const struct piece *piece = piece_at(outbox, place);
        struct held *held = piece->held;
        if (held)
            deliver(held, take_before(outbox, held, end));
        place += piece_size(piece->len);
    }
    buf_consume(&outbox->pieces, outbox->sealed_len);
    outbox->released_len = end;
    outbox->sealed_len = 0;
    if (outbox->pieces.len == 0 && outbox->pieces.cap > KEPT_BYTES)
        outbox_free(outbox);
}

void outbox_discard(struct outbox *outbox, struct held *held)
{
    while (held->bytes > 0)
        take_first(outbox, held);
}

void outbox_free(struct outbox *outbox)
{
    buf_free(&outbox->pieces);
    buf_free(&outbox->gathered);
}
