#include "base/heap.h"

#include <stdbool.h>

static struct heap_node *at(const struct heap *heap, size_t position)
{
    return heap->nodes.items[position - 1];
}

static void put(struct heap *heap, size_t position, struct heap_node *node)
{
    heap->nodes.items[position - 1] = node;
    node->position = position;
}

static bool comes_before(const struct heap_node *a, const struct heap_node *b)
{
    return a->key == b->key ? a->order < b->order : a->key < b->key;
}

/* Puts `node` in the hole at `position`, or wherever above or below it the order demands. */
static void sift(struct heap *heap, size_t position, struct heap_node *node)
{
    for (; position > 1 && comes_before(node, at(heap, position / 2)); position /= 2)
        put(heap, position, at(heap, position / 2));
    for (size_t child; (child = position * 2) <= heap->nodes.count; position = child) {
        if (child < heap->nodes.count && comes_before(at(heap, child + 1), at(heap, child)))
            child++;
        if (comes_before(node, at(heap, child)))
            break;
        put(heap, position, at(heap, child));
    }
    put(heap, position, node);
}

void heap_set(struct heap *heap, struct heap_node *node, int64_t key)
{
    if (!node->position) {
        vec_push(&heap->nodes, node);
        node->position = heap->nodes.count;
    }
    node->key = key;
    node->order = heap->keys_set++;
    sift(heap, node->position, node);
}

void heap_remove(struct heap *heap, struct heap_node *node)
{
    if (!node->position)
        return;
    struct heap_node *last = vec_remove(&heap->nodes, heap->nodes.count - 1);
    if (last != node)
        sift(heap, node->position, last);
    node->position = 0;
}

struct heap_node *heap_first(const struct heap *heap)
{
    return heap->nodes.count > 0 ? at(heap, 1) : NULL;
}

void heap_free(struct heap *heap)
{
    vec_free(&heap->nodes);
}
