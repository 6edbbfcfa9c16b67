/* Open rooms with their moves, and settings: what a new leader restores. */
#ifndef STORE_POSTGRES_TABLES_PG_ROOMS_H
#define STORE_POSTGRES_TABLES_PG_ROOMS_H

#include "store/postgres/tables/batch.h"

/* These queue what a batch changes. */
void pg_rooms_write(struct pg *pg, const struct batch *batch);
void pg_settings_write(struct pg *pg, const struct batch *batch);

/* Up to `count` rooms whose ids follow `after`: each one's id, body, and moves as lines. */
struct pg_rows pg_rooms_after(struct pg *pg, const char *after, int64_t count);
/* Queues the removal of a room that cannot be replayed. */
void pg_rooms_set_aside(struct pg *pg, const char *id, const char *why);

#endif
