/* Answers queries from the tables, as they stand. */
#ifndef STORE_SQLITE_DB_QUERIES_H
#define STORE_SQLITE_DB_QUERIES_H

#include "store/sqlite/db/applier.h"
#include "store/sqlite/db/learners.h"

/* How far the journal must be applied first. */
enum apply_depth queries_need(const struct query *query);
/* A step of the study that should come before a learner's answer. False if there is no more. */
bool queries_prepare(struct sql *sql, struct learners *learners, const struct query *query);
/* In a transaction of its own. A failure is marked in the query, and left in the connection. */
/* False if it is to be called again, as a long list is made in steps. */
bool queries_answer(struct sql *sql, struct learners *learners, struct query *query);

#endif
