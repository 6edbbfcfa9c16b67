/* The lease's one row. Its times are all the database's. */
#ifndef STORE_POSTGRES_TABLES_PG_LEASE_H
#define STORE_POSTGRES_TABLES_PG_LEASE_H

#include "store/postgres/link/pg.h"

struct lease_row {
    int64_t epoch, version;
    const char *leader; /* empty if there is none; good until the connection is next used */
};

bool pg_lease_read(struct pg *pg, struct lease_row *row);

/* Takes it if it has run out or is `node`'s own, and this build knows the schema. Returns the new
 * epoch, or 0. */
int64_t pg_lease_take(struct pg *pg, const char *node, int64_t term_ms);
/* Brings the schema up from `version`, and begins a term when that is done. */
bool pg_lease_migrate(struct pg *pg, int64_t epoch, int64_t version, int64_t term_ms);

/* These queue their statements, and do nothing to a lease that has ended. */
void pg_lease_renew(struct pg *pg, int64_t epoch, int64_t term_ms);
void pg_lease_end(struct pg *pg, int64_t epoch);

/* Queues the first statement of every transaction that writes. It fails unless `epoch` holds the
 * lease, and locks that key until the commit: a renewal can pass the lock, and a successor cannot.
 */
void pg_lease_fence(struct pg *pg, int64_t epoch);

#endif
