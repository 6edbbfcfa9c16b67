/* A growable array of pointers, which it does not own. A zeroed one is empty. */
#ifndef BASE_VEC_H
#define BASE_VEC_H

#include <stddef.h>

struct vec {
    void **items;
    size_t count;
    size_t cap;
};

void vec_insert(struct vec *vec, size_t index, void *item);
void vec_push(struct vec *vec, void *item);
/* Returns the item; those after it keep their order. */
void *vec_remove(struct vec *vec, size_t index);
void vec_free(struct vec *vec);
/* For one whose items came from malloc: frees them too. */
void vec_free_items(struct vec *vec);

#endif
