#include "base/vec.h"

#include <assert.h>
#include <string.h>

#include "base/alloc.h"

void vec_insert(struct vec *vec, size_t index, void *item)
{
    assert(index <= vec->count);
    if (vec->count == vec->cap) {
        vec->cap = vec->cap ? vec->cap * 2 : 4;
        vec->items = alloc_resize(vec->items, vec->cap, sizeof(void *));
    }
    memmove(vec->items + index + 1, vec->items + index, (vec->count - index) * sizeof(void *));
    vec->items[index] = item;
    vec->count++;
}

void vec_push(struct vec *vec, void *item)
{
    vec_insert(vec, vec->count, item);
}

void *vec_remove(struct vec *vec, size_t index)
{
    assert(index < vec->count);
    void *item = vec->items[index];
    vec->count--;
    memmove(vec->items + index, vec->items + index + 1, (vec->count - index) * sizeof(void *));
    return item;
}

void vec_free(struct vec *vec)
{
    free(vec->items);
    *vec = (struct vec){0};
}

void vec_free_items(struct vec *vec)
{
    for (size_t i = 0; i < vec->count; i++)
        free(vec->items[i]);
    vec_free(vec);
}
