#include "net/outbox.h"

#include <stdalign.h>

/* Larger buffers are returned once their burst is over. */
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
    size_t offset = place - outbox->released_len, sealed_len = outbox->sealed.len;
    return (void *)(offset < sealed_len ? outbox->sealed.data + offset
                                        : outbox->open.data + (offset - sealed_len));
}

void outbox_add(struct outbox *outbox, struct held *held, const char *lines, size_t len)
{
    if (len == 0)
        return;
    uint64_t place = outbox->released_len + outbox->sealed.len + outbox->open.len;
    buf_end_at(&outbox->open, buf_reserve(&outbox->open, piece_size(len)) + piece_size(len));
    struct piece *piece = piece_at(outbox, place);
    *piece = (struct piece){.held = held, .len = len};
    memcpy(piece->lines, lines, len);

    *(held->bytes > 0 ? &piece_at(outbox, held->last)->next : &held->first) = place;
    held->last = place;
    held->bytes += len;
}

size_t outbox_open_bytes(const struct outbox *outbox)
{
    return outbox->open.len;
}

void outbox_seal(struct outbox *outbox)
{
    if (outbox->sealed.len == 0)
        buf_swap(&outbox->sealed, &outbox->open);
    else if (outbox->open.len > 0)
        buf_add(&outbox->sealed, outbox->open.data, outbox->open.len);
    buf_clear(&outbox->open);
}

static struct span take_first(struct outbox *outbox, struct held *held)
{
    struct piece *piece = piece_at(outbox, held->first);
    piece->held = NULL;
    held->first = piece->next;
    held->bytes -= piece->len;
    return (struct span){piece->lines, piece->len};
}

static bool has_sealed(const struct outbox *outbox, const struct held *held)
{
    return held->bytes > 0 && held->first < outbox->released_len + outbox->sealed.len;
}

/* A single piece is not copied. */
static struct span take_sealed(struct outbox *outbox, struct held *held)
{
    struct span lines = take_first(outbox, held);
    if (!has_sealed(outbox, held))
        return lines;
    struct buf *gathered = &outbox->gathered;
    buf_clear(gathered);
    buf_add(gathered, lines.data, lines.len);
    while (has_sealed(outbox, held)) {
        lines = take_first(outbox, held);
        buf_add(gathered, lines.data, lines.len);
    }
    return (struct span){gathered->data, gathered->len};
}

void outbox_release(struct outbox *outbox, void (*deliver)(struct held *held, struct span lines))
{
    uint64_t end = outbox->released_len + outbox->sealed.len;
    for (uint64_t place = outbox->released_len; place < end;) {
        const struct piece *piece = piece_at(outbox, place);
        struct held *held = piece->held;
        if (held)
            deliver(held, take_sealed(outbox, held));
        place += piece_size(piece->len);
    }
    outbox->released_len = end;
    buf_clear(&outbox->sealed);
    if (outbox->open.len == 0 && outbox->sealed.cap + outbox->open.cap > KEPT_BYTES)
        outbox_free(outbox);
}

void outbox_discard(struct outbox *outbox, struct held *held)
{
    while (held->bytes > 0)
        take_first(outbox, held);
}

void outbox_free(struct outbox *outbox)
{
    buf_free(&outbox->sealed);
    buf_free(&outbox->open);
    buf_free(&outbox->gathered);
}
