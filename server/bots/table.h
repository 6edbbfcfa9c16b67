/* What a search has found out about positions, by their 64-bit keys. It holds a fixed number of
 * them. Forgetting costs nothing and leaves no trace, so a search never depends on those before. */
#ifndef BOTS_TABLE_H
#define BOTS_TABLE_H

#include <stddef.h>
#include <stdint.h>

enum { TABLE_USUAL_BITS = 19, TABLE_BUCKET_SIZE = 4 };

/* How a score relates to the true one. */
enum bound { BOUND_LOWER = 1, BOUND_UPPER = 2, BOUND_EXACT = BOUND_LOWER | BOUND_UPPER };

struct table_entry {
    uint64_t key;
    int16_t score;
    uint16_t move;
    uint8_t depth; /* the shallowest entry of a bucket makes way for a new one */
    uint8_t bound;
    uint16_t era; /* set by the table; an entry of another era is a free place */
};

struct table_bucket {
    struct table_entry entries[TABLE_BUCKET_SIZE];
};

/* A zeroed one is ready for table_forget. */
struct table {
    struct table_bucket *buckets;
    void *memory;
    uint16_t era;
    uint8_t bits; /* it has 2 to this power buckets; 0 at first for TABLE_USUAL_BITS */
};

/* Empties it, and allocates it the first time. */
void table_forget(struct table *table);
void table_free(struct table *table);

static inline struct table_bucket *table_bucket(const struct table *table, uint64_t key)
{
    return &table->buckets[(key * UINT64_C(0x9e3779b97f4a7c15)) >> (64 - table->bits)];
}

static inline void table_prefetch(const struct table *table, uint64_t key)
{
    __builtin_prefetch(table_bucket(table, key));
}

/* NULL if there is none. The next table_store may overwrite it. */
static inline const struct table_entry *table_find(const struct table *table, uint64_t key)
{
    const struct table_entry *entries = table_bucket(table, key)->entries;
    for (size_t i = 0; i < TABLE_BUCKET_SIZE; i++)
        if (entries[i].key == key && entries[i].era == table->era)
            return &entries[i];
    return NULL;
}

void table_store(struct table *table, struct table_entry entry);

#endif
