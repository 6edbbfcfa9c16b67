/* Open rooms with their moves, and settings: what a new leader restores. */
#ifndef STORE_POSTGRES_TABLES_PG_ROOMS_H
#define STORE_POSTGRES_TABLES_PG_ROOMS_H

#include "store/postgres/tables/batch.h"

/* These queue what a batch changes. */
void pg_rooms_write(struct pg *pg, const struct batch *batch);
void pg_settings_write(struct pg *pg, const struct batch *batch);

/* Sends for up to `count` rooms whose ids follow `after`. pg_results has each one's id, body, moves
 * as lines, and players as lines of an id, a space and a body. */
void pg_rooms_ask_after(struct pg *pg, const char *after, int64_t count);
/* Queues the removal of a room that cannot be replayed. */
void pg_rooms_set_aside(struct pg *pg, const char *id, const char *why);

#endif
