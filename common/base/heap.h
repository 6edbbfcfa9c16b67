/* A priority queue whose nodes live inside its items. The lowest key is first, and of equal keys
 * the one that was set first. A zeroed heap is empty, and a zeroed node is in no heap. */
#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include <stdint.h>

#include "base/vec.h"

struct heap_node {
    int64_t key;
    uint64_t order;
    size_t position; /* from 1; 0 while in no heap */
};

struct heap {
    struct vec nodes;
    uint64_t keys_set;
};

/* Adds the node, or moves it if it is there. */
void heap_set(struct heap *heap, struct heap_node *node, int64_t key);
/* Does nothing if the node is in no heap. */
void heap_remove(struct heap *heap, struct heap_node *node);
/* NULL if it is empty. */
struct heap_node *heap_first(const struct heap *heap);
void heap_free(struct heap *heap);

#endif
