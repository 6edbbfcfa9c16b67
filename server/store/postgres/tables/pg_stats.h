/* The tables of statistics by variant. */
#ifndef STORE_POSTGRES_TABLES_PG_STATS_H
#define STORE_POSTGRES_TABLES_PG_STATS_H

#include "store/postgres/link/pg.h"
#include "store/sums.h"

/* Queues adding the sums to the tables, and leaves them empty. */
void pg_stats_write(struct pg *pg, struct sums *sums);
void pg_stats_answer(struct pg *pg, struct stats_query *query);

/* Three columns of a row: won, drawn and lost. */
struct tally pg_tally_at(const struct pg_rows *row, int first);
/* For an upsert of those three into a table that is called `old`. */
#define PG_ADD_TALLY                                                                               \
    "won = old.won + excluded.won, drawn = old.drawn + excluded.drawn,"                            \
    " lost = old.lost + excluded.lost"

#endif
