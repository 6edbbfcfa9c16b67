/* Answers queries from the tables, and gives the learners their rounds. */
#ifndef STORE_SQLITE_DB_QUERIES_H
#define STORE_SQLITE_DB_QUERIES_H

#include "store/source.h"
#include "store/sqlite/db/applier.h"

/* How far the journal must be applied before it is answered. */
enum apply_depth queries_need(const struct query *query);
/* For the reader, on a connection of its own. */
struct source queries_source(struct sql *sql);

#endif
