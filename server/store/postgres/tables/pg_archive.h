/* Finished rounds, numbered in the order in which they ended. */
#ifndef STORE_POSTGRES_TABLES_PG_ARCHIVE_H
#define STORE_POSTGRES_TABLES_PG_ARCHIVE_H

#include "core/api/query.h"
#include "store/postgres/link/columns.h"
#include "store/postgres/tables/batch.h"
#include "store/schooling.h"

/* Rounds that are to be added. A zeroed one is empty. */
struct pg_rounds {
    struct columns rows;
    struct past_round round; /* the last that was added */
    struct buf text;
};

/* Returns its transcript, which is good until the next call; NULL if the round is damaged. */
const char *pg_rounds_add(struct pg_rounds *rounds, int64_t id, const char *room, const char *body);
/* Queues them, and leaves it empty and holding no memory. */
void pg_rounds_queue(struct pg_rounds *rounds, struct pg *pg);

/* Queues a batch's rounds with their results and statistics, after its players. They are numbered
 * on from `*last_round`. */
void pg_archive_write(struct pg *pg, const struct batch *batch, int64_t *last_round);

void pg_archive_answer_round(struct pg *pg, struct round_query *query);
/* Takes one step, and returns whether the answer is whole. */
bool pg_archive_answer_past(struct pg *pg, struct past_query *query);
/* As `study` in source.h. */
bool pg_archive_study(struct pg *pg, struct schooling *schooling);

#endif
