/* Redis: envelopes arrive in order, late, or not at all. */
#include "base/alloc.h"
#include "tests/sim/nodes/world.h"

enum { MOST_DELAY_MS = 30 };

struct letter {
    struct buf bytes;
    int64_t due_ms;
    struct link link;
};

bool bus_reaches(const struct node *node)
{
    const struct world *world = node->world;
    return world->now_ms >= MAX(world->bus_down_until_ms, node->cut_until_ms);
}

static void enqueue(struct node *to, struct span bytes, int64_t delay_ms)
{
    struct letter *letter = alloc_zeroed(1, sizeof *letter);
    buf_add(&letter->bytes, bytes.data, bytes.len);
    letter->due_ms = to->world->now_ms + delay_ms;
    list_append(&to->inbox, &letter->link, letter);
}

static void lose(struct node *to, struct span bytes)
{
    struct envelope envelope;
    envelope_read(&envelope, bytes);
    report_count(to->world->report, "cluster", "envelopes lost");
    if (to->world->bug != BUG_HIDDEN_LOSS || envelope.items.len == 0)
        return;
    struct buf items = {0}, emptied = {0};
    item_write(&(struct item){.kind = ITEM_KINDS}, &items);
    envelope.items = (struct span){items.data, items.len};
    envelope_write(&envelope, &emptied);
    enqueue(to, (struct span){emptied.data, emptied.len}, 0);
    buf_free(&items);
    buf_free(&emptied);
}

static void send_envelope(void *context, const char *name, struct span bytes)
{
    struct node *from = context;
    struct world *world = from->world;
    for (struct node *to = world->nodes; to < world->nodes + NODES; to++) {
        if (strcmp(to->name, name) != 0)
            continue;
        if (to == from)
            enqueue(to, bytes, 0);
        else if (!world->is_calm && one_in(&world->rng, world->loss_odds))
            lose(to, bytes);
        else if (bus_reaches(from) && bus_reaches(to))
            enqueue(to, bytes, between(&world->rng, 0, MOST_DELAY_MS));
    }
}

struct post bus_post(struct node *node)
{
    return (struct post){
        .context = node, .send = send_envelope, .parcel_bytes = node->world->parcel_bytes};
}

static void free_letter(struct node *node, struct letter *letter)
{
    list_remove(&node->inbox, &letter->link);
    buf_free(&letter->bytes);
    free(letter);
}

void bus_deliver(struct node *node)
{
    for (struct letter *letter;
         (letter = list_first(&node->inbox)) && letter->due_ms <= node->world->now_ms;) {
        struct envelope envelope;
        enum envelope_verdict verdict =
            envelope_read(&envelope, (struct span){letter->bytes.data, letter->bytes.len});
        WORLD_EXPECT(node->world, verdict == ENVELOPE_SOUND, RULE_REPLIES,
                     "%s cannot read an envelope", node->name);
        if (envelope_is_for_leader(&envelope))
            leader_receive(node, &envelope);
        else
            edge_receive(node->edge, &envelope);
        free_letter(node, letter);
    }
}

void bus_drop_inbox(struct node *node)
{
    LIST_EACH (struct letter, letter, &node->inbox, link)
        free_letter(node, letter);
}
