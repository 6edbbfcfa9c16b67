/* Records, as the loop gathers them for one transaction. */
#ifndef STORE_POSTGRES_TABLES_BATCH_H
#define STORE_POSTGRES_TABLES_BATCH_H

#include "core/api/record.h"
#include "proto/json_read.h"
#include "store/postgres/link/pg.h"

/* A zeroed one is empty. */
struct batch {
    struct buf entries, text;
};

/* Only on the loop's thread, as it reads JSON. */
void batch_add(struct batch *batch, const struct record *record);
size_t batch_count(const struct batch *batch);
/* Empties it, and keeps its memory. */
void batch_clear(struct batch *batch);
void batch_free(struct batch *batch);

struct batch_record {
    enum record_kind kind;
    const char *key;
    const char *body;  /* empty for a deletion */
    const cJSON *json; /* of a player or a tournament, if the body is an object */
};

struct batch_record batch_at(const struct batch *batch, size_t index);

#endif
