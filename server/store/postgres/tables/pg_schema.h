/* The tables, all in the schema `bgserver`, and their versions. */
#ifndef STORE_POSTGRES_TABLES_PG_SCHEMA_H
#define STORE_POSTGRES_TABLES_PG_SCHEMA_H

#include "store/postgres/link/pg.h"

int64_t pg_schema_latest(void);
/* Fails the connection, saying why, if this build must not write to that version. */
bool pg_schema_accept(struct pg *pg, int64_t version);

/* These two queue their statements. The first makes the lease, unless it is there, at version 0.
 * The second is for whoever has locked the lease. */
void pg_schema_found(struct pg *pg);
void pg_schema_migrate(struct pg *pg, int64_t version);

#endif
