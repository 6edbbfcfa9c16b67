/* Many rows for one statement, which takes an array for each column and reads them with unnest. */
#ifndef STORE_POSTGRES_LINK_COLUMNS_H
#define STORE_POSTGRES_LINK_COLUMNS_H

#include "store/postgres/link/pg.h"

/* A zeroed one is empty. */
struct columns {
    struct buf arrays[PG_VALUES_MAX]; /* each as PostgreSQL writes one, but not yet closed */
    size_t width, rows;
};

/* Any value but PG_BYTES. */
void columns_add(struct columns *columns, const struct pg_value *row);
void columns_free(struct columns *columns);
size_t columns_bytes(const struct columns *columns);
/* Queues the statement, unless there are no rows, and leaves them empty and holding no memory. */
void columns_queue(struct columns *columns, struct pg *pg, const char *text);

/* A statement for rows of a key and a value. Each key takes the last of its values, and an empty
 * one deletes it. */
#define PG_PUT_LATEST(table, key, value)                                                           \
    "WITH latest AS (SELECT DISTINCT ON (k) k, v"                                                  \
    " FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS given (k, v, n) ORDER BY k, n DESC)," \
    " deleted AS (DELETE FROM " table " USING latest WHERE " key " = k AND v = '')"                \
    " INSERT INTO " table " (" key ", " value ") SELECT k, v FROM latest WHERE v <> ''"            \
    " ON CONFLICT (" key ") DO UPDATE SET " value " = excluded." value

#endif
