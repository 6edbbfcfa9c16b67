/* The tables of statistics by variant. */
#ifndef STORE_SQLITE_TABLES_STATS_H
#define STORE_SQLITE_TABLES_STATS_H

#include "store/sqlite/file/sql.h"
#include "store/sums.h"

/* Adds the sums to the tables, and leaves them empty. */
void stats_write(struct sums *sums, struct sql *sql);

/* Whether any round of that variant has had a result. */
bool stats_has_rounds(struct sql *sql, const char *variant);
void stats_answer(struct sql *sql, struct stats_query *query);

#endif
