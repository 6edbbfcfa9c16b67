#include "bots/table.h"

#include <string.h>

#include "base/alloc.h"

/* Each bucket fills one cache line. The pages come from the system as they are first touched. */
static void allocate(struct table *table)
{
    const size_t size = sizeof(struct table_bucket);
    table->bits = table->bits ? table->bits : TABLE_USUAL_BITS;
    char *memory = alloc_zeroed(((size_t)1 << table->bits) + 1, size);
    table->memory = memory;
    table->buckets = (void *)(memory + size - (uintptr_t)memory % size);
}

void table_forget(struct table *table)
{
    if (!table->memory)
        allocate(table);
    if (table->era == UINT16_MAX) {
        memset(table->buckets, 0, sizeof *table->buckets << table->bits);
        table->era = 0;
    }
    table->era++;
}

void table_free(struct table *table)
{
    free(table->memory);
    *table = (struct table){0};
}

void table_store(struct table *table, struct table_entry entry)
{
    struct table_entry *entries = table_bucket(table, entry.key)->entries;
    struct table_entry *place = entries;
    for (size_t i = 0; i < TABLE_BUCKET_SIZE; i++) {
        if (entries[i].era != table->era || entries[i].key == entry.key) {
            place = &entries[i];
            break;
        }
        if (entries[i].depth < place->depth)
            place = &entries[i];
    }
    entry.era = table->era;
    *place = entry;
}
