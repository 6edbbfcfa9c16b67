#include "net/outbox.h"

/* Room for a reply and a state, so that a move costs each connection one allocation. */
enum { USUAL_BYTES = 1000 };

void outbox_add(struct outbox *outbox, struct held *held, const char *lines, size_t len)
{
    if (!held->lines.data)
        buf_grow(&held->lines, MAX(len, (size_t)USUAL_BYTES));
    buf_add(&held->lines, lines, len);
    list_append(&outbox->open, &held->in_open, held);
    outbox->open_bytes += len;
}

void outbox_seal(struct outbox *outbox)
{
    LIST_EACH (struct held, held, &outbox->open, in_open) {
        list_remove(&outbox->open, &held->in_open);
        list_append(&outbox->sealed, &held->in_sealed, held);
        held->sealed_len = held->lines.len;
    }
    outbox->open_bytes = 0;
}

void outbox_release(struct outbox *outbox, void (*deliver)(struct held *held, struct span lines))
{
    LIST_EACH (struct held, held, &outbox->sealed, in_sealed) {
        list_remove(&outbox->sealed, &held->in_sealed);
        deliver(held, (struct span){held->lines.data, held->sealed_len});
        if (held->sealed_len == held->lines.len)
            buf_free(&held->lines);
        else
            buf_consume(&held->lines, held->sealed_len);
        held->sealed_len = 0;
    }
}

void outbox_discard(struct outbox *outbox, struct held *held)
{
    outbox->open_bytes -= held->lines.len - held->sealed_len;
    list_remove(&outbox->open, &held->in_open);
    list_remove(&outbox->sealed, &held->in_sealed);
    buf_free(&held->lines);
    held->sealed_len = 0;
}
