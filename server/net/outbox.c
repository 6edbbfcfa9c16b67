#include "net/outbox.h"

#include "base/alloc.h"

/* A larger buffer is returned once its burst is over. */
enum { KEPT_BYTES = 64 * 1024 };

/* One message for one connection. */
struct piece {
    struct piece *next;
    struct piece *original; /* which has the text: itself, or an equal broadcast */
    int64_t batch;
    uint32_t users, len; /* of the text */
    char text[];
};

static struct piece *new_piece(struct span lines)
{
    struct piece *piece = alloc_resize(NULL, 1, sizeof *piece + lines.len);
    *piece = (struct piece){.original = piece, .users = 1, .len = (uint32_t)lines.len};
    memcpy(piece->text, lines.data, lines.len);
    return piece;
}

static void release_text(struct piece *original)
{
    if (original && --original->users == 0)
        free(original);
}

/* A room sends its two events to one member after another, so two are remembered. */
static struct piece *new_broadcast(struct outbox *outbox, struct span lines)
{
    struct piece **recent = outbox->recent;
    for (size_t i = 0; i < COUNT_OF(outbox->recent) && recent[i]; i++)
        if (recent[i]->len == lines.len && memcmp(recent[i]->text, lines.data, lines.len) == 0) {
            recent[i]->users++;
            return alloc_copy(&(struct piece){.original = recent[i]}, sizeof(struct piece));
        }
    release_text(recent[1]);
    recent[1] = recent[0];
    recent[0] = new_piece(lines);
    recent[0]->users++;
    return recent[0];
}

static void move_to(struct held *held, struct list *list)
{
    if (held->list)
        list_remove(held->list, &held->link);
    held->list = list;
    if (list)
        list_append(list, &held->link, held);
}

static struct list *waiting_for(struct outbox *outbox, int64_t batch)
{
    return &outbox->waiting[batch % 2];
}

size_t outbox_add(struct outbox *outbox, struct held *held, struct span lines, enum urgency urgency)
{
    bool prompt = urgency == SEND_PROMPTLY;
    struct piece *piece = prompt ? new_piece(lines) : new_broadcast(outbox, lines);
    piece->batch = outbox->sealed + 1;
    *(held->first ? &held->last->next : &held->first) = piece;
    held->last = piece;
    held->bytes += lines.len;
    if (prompt)
        held->prompt_batch = piece->batch;
    if (!held->list || (prompt && held->list == &outbox->ready))
        move_to(held, waiting_for(outbox, piece->batch));

    size_t bytes = sizeof *piece + piece->len;
    outbox->open_bytes += bytes;
    return bytes;
}

void outbox_seal(struct outbox *outbox)
{
    outbox->sealed++;
    outbox->open_bytes = 0;
}

static bool has_released(const struct outbox *outbox, const struct held *held)
{
    return held->first && held->first->batch <= outbox->released;
}

void outbox_release(struct outbox *outbox, void (*hurry)(struct held *held))
{
    int64_t first = outbox->released + 1;
    outbox->released = outbox->sealed;
    for (int64_t batch = first; batch <= MIN(outbox->released, first + 1); batch++)
        LIST_EACH (struct held, held, waiting_for(outbox, batch), link) {
            if (!has_released(outbox, held))
                continue;
            move_to(held, &outbox->ready);
            if (held->prompt_batch >= held->first->batch)
                hurry(held);
        }
}

struct held *outbox_next_ready(const struct outbox *outbox)
{
    return list_first(&outbox->ready);
}

static void drop_first(struct held *held)
{
    struct piece *piece = held->first;
    struct piece *original = piece->original;
    held->first = piece->next;
    held->bytes -= original->len;
    if (piece != original)
        free(piece);
    release_text(original);
}

struct span outbox_take(struct outbox *outbox, struct held *held)
{
    struct buf *taken = &outbox->taken;
    if (!has_released(outbox, held))
        return (struct span){"", 0};
    (taken->cap > KEPT_BYTES ? buf_free : buf_clear)(taken);
    while (has_released(outbox, held)) {
        buf_add(taken, held->first->original->text, held->first->original->len);
        drop_first(held);
    }
    move_to(held, held->first ? waiting_for(outbox, held->first->batch) : NULL);
    return (struct span){taken->data, taken->len};
}

int64_t outbox_delivered(const struct outbox *outbox)
{
    const struct held *oldest = outbox_next_ready(outbox);
    return oldest ? oldest->first->batch - 1 : outbox->released;
}

void outbox_discard(struct held *held)
{
    while (held->first)
        drop_first(held);
    move_to(held, NULL);
}

void outbox_free(struct outbox *outbox)
{
    for (size_t i = 0; i < COUNT_OF(outbox->recent); i++)
        release_text(outbox->recent[i]);
    buf_free(&outbox->taken);
}
