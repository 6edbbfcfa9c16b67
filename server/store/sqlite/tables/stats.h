/* Statistics by variant: summed in memory over the rounds of a step, and then added to the tables.
 */
#ifndef STORE_SQLITE_TABLES_STATS_H
#define STORE_SQLITE_TABLES_STATS_H

#include "store/sqlite/tables/archive.h"

/* A zeroed one is empty. */
struct stats {
    struct vec sums;
    int64_t work; /* that writing them will take */
};

void stats_count(struct stats *stats, const struct past_round *round, const char *transcript);
/* Leaves it empty. */
void stats_write(struct stats *stats, struct sql *sql);

/* Whether any round of that variant has had a result. */
bool stats_has_rounds(struct sql *sql, const char *variant);
void stats_answer(struct sql *sql, struct stats_query *query);

#endif
