#include "net/outbox.h"

#include "base/alloc.h"
#include "base/util.h"

/* A larger buffer is returned once its burst is over. */
enum { KEPT_BYTES = 64 * 1024 };

/* Pieces are cut from a slab one after another, which spares each a malloc and keeps a batch
 * together in the cache. It is freed with the last of them. */
struct slab {
    size_t used, users; /* the outbox is a user of the one that it cuts from */
    max_align_t bytes[];
};

enum { SLAB_BYTES = 16 * 1024 };

/* One message for one connection. */
struct piece {
    struct slab *slab;
    struct piece *next;
    struct piece *original; /* which has the text: itself, or an equal broadcast */
    int64_t batch;
    uint32_t users, len; /* of the text */
    char text[];
};

static void release_slab(struct slab *slab)
{
    if (slab && --slab->users == 0)
        free(slab);
}

static struct piece *cut_piece(struct outbox *outbox, size_t len)
{
    size_t cells = (sizeof(struct piece) + len + sizeof(max_align_t) - 1) / sizeof(max_align_t);
    size_t bytes = cells * sizeof(max_align_t);
    if (!outbox->slab || outbox->slab->used + bytes > SLAB_BYTES) {
        release_slab(outbox->slab);
        outbox->slab = alloc_resize(NULL, 1, sizeof(struct slab) + MAX(bytes, (size_t)SLAB_BYTES));
        *outbox->slab = (struct slab){.users = 1};
    }
    struct slab *slab = outbox->slab;
    struct piece *piece = (void *)&slab->bytes[slab->used / sizeof(max_align_t)];
    slab->used += bytes;
    slab->users++;
    *piece = (struct piece){.slab = slab};
    return piece;
}

static struct piece *new_piece(struct outbox *outbox, struct span lines)
{
    struct piece *piece = cut_piece(outbox, lines.len);
    piece->original = piece;
    piece->users = 1;
    piece->len = (uint32_t)lines.len;
    memcpy(piece->text, lines.data, lines.len);
    return piece;
}

static void release_text(struct piece *original)
{
    if (original && --original->users == 0)
        release_slab(original->slab);
}

/* A room sends its two events to one member after another, so two are remembered. */
static struct piece *new_broadcast(struct outbox *outbox, struct span lines)
{
    struct piece **recent = outbox->recent;
    for (size_t i = 0; i < COUNT_OF(outbox->recent) && recent[i]; i++)
        if (recent[i]->len == lines.len && memcmp(recent[i]->text, lines.data, lines.len) == 0) {
            recent[i]->users++;
            struct piece *repeat = cut_piece(outbox, 0);
            repeat->original = recent[i];
            return repeat;
        }
    release_text(recent[1]);
    recent[1] = recent[0];
    recent[0] = new_piece(outbox, lines);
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
    struct piece *piece = prompt ? new_piece(outbox, lines) : new_broadcast(outbox, lines);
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

void outbox_release(struct outbox *outbox, void (*hurry)(struct held *held, struct held *next))
{
    int64_t first = outbox->released + 1;
    outbox->released = outbox->sealed;
    for (int64_t batch = first; batch <= MIN(outbox->released, first + 1); batch++)
        LIST_EACH (struct held, held, waiting_for(outbox, batch), link) {
            if (!has_released(outbox, held))
                continue;
            struct held *next = list_item(held->link.next);
            move_to(held, &outbox->ready);
            if (held->prompt_batch >= held->first->batch)
                hurry(held, next);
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
        release_slab(piece->slab);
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
    release_slab(outbox->slab);
    buf_free(&outbox->taken);
}
