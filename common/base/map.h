/* A hash table from text, in any letter case, to pointers. It owns neither: a key must stay in
 * place and unchanged while it is in the table, so it usually lives inside its value. A zeroed map
 * is empty; one whose keys come from strangers gets a random `seed` first. */
#ifndef BASE_MAP_H
#define BASE_MAP_H

#include <stddef.h>
#include <stdint.h>

struct map {
    struct map_slot *slots;
    size_t count;
    size_t cap;
    uint64_t seed;
};

/* NULL if the key is absent. */
void *map_get(const struct map *map, const char *key);
/* Adds the key or replaces its value, which must not be NULL. */
void map_put(struct map *map, const char *key, void *value);
void map_remove(struct map *map, const char *key);

/* The next value, or NULL at the end. Start `cursor` at 0, and change nothing meanwhile. */
void *map_next(const struct map *map, size_t *cursor);

void map_free(struct map *map);
/* For one whose values came from malloc: frees them too. */
void map_free_values(struct map *map);

#endif
