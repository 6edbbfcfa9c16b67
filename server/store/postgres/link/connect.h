/* Connecting to PostgreSQL, with messages that never hold a secret. */
#ifndef STORE_POSTGRES_LINK_CONNECT_H
#define STORE_POSTGRES_LINK_CONNECT_H

#include "store/postgres/link/pg.h"

/* Whether it is a connection string. If not, `why` says so without quoting it. */
bool connect_check(const char *conninfo, struct buf *why);

enum connect_outcome { CONNECT_DONE, CONNECT_UNREACHABLE, CONNECT_REFUSED };

/* `name` is what pg_stat_activity shows. It blocks for up to the string's `connect_timeout` for
 * each address, and a failure is left in `pg`. */
enum connect_outcome connect_to(struct pg *pg, const char *conninfo, const char *name);

#endif
