/* Open addressing with linear probing, at most half full. */
#include "base/map.h"

#include <assert.h>
#include <stdbool.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "base/text.h"

struct map_slot {
    const char *key; /* NULL in a free slot */
    void *value;
    uint64_t hash;
};

static uint64_t hash_key(const struct map *map, const char *key)
{
    uint64_t hash = map->seed;
    for (; *key; key++)
        hash = rng_mix(hash + (unsigned char)text_lower_char(*key));
    return hash;
}

/* The slot that holds the key, or the free one where it belongs. */
static struct map_slot *find_slot(const struct map *map, const char *key, uint64_t hash)
{
    for (size_t at = (size_t)hash;; at++) {
        struct map_slot *slot = &map->slots[at & (map->cap - 1)];
        if (!slot->key || (slot->hash == hash && strcasecmp(slot->key, key) == 0))
            return slot;
    }
}

static void grow(struct map *map)
{
    struct map old = *map;
    map->cap = old.cap ? old.cap * 2 : 16;
    map->slots = alloc_zeroed(map->cap, sizeof *map->slots);
    for (size_t i = 0; i < old.cap; i++)
        if (old.slots[i].key)
            *find_slot(map, old.slots[i].key, old.slots[i].hash) = old.slots[i];
    free(old.slots);
}

void *map_get(const struct map *map, const char *key)
{
    return map->count ? find_slot(map, key, hash_key(map, key))->value : NULL;
}

void map_put(struct map *map, const char *key, void *value)
{
    assert(value);
    if (map->count * 2 >= map->cap)
        grow(map);
    uint64_t hash = hash_key(map, key);
    struct map_slot *slot = find_slot(map, key, hash);
    if (!slot->key)
        map->count++;
    *slot = (struct map_slot){.key = key, .value = value, .hash = hash};
}

/* Moves back the entries that probed past `hole`, so that no search stops short of them. */
static void close_hole(struct map *map, size_t hole)
{
    size_t mask = map->cap - 1;
    for (size_t at = (hole + 1) & mask; map->slots[at].key; at = (at + 1) & mask) {
        bool probed_past = ((at - (size_t)map->slots[at].hash) & mask) >= ((at - hole) & mask);
        if (probed_past) {
            map->slots[hole] = map->slots[at];
            hole = at;
        }
    }
    map->slots[hole] = (struct map_slot){0};
}

void map_remove(struct map *map, const char *key)
{
    if (map->count == 0)
        return;
    struct map_slot *slot = find_slot(map, key, hash_key(map, key));
    if (!slot->key)
        return;
    close_hole(map, (size_t)(slot - map->slots));
    map->count--;
}

void *map_next(const struct map *map, size_t *cursor)
{
    while (*cursor < map->cap) {
        const struct map_slot *slot = &map->slots[(*cursor)++];
        if (slot->key)
            return slot->value;
    }
    return NULL;
}

void map_free(struct map *map)
{
    free(map->slots);
    *map = (struct map){.seed = map->seed};
}

void map_free_values(struct map *map)
{
    for (size_t i = 0; i < map->cap; i++)
        free(map->slots[i].value);
    map_free(map);
}
