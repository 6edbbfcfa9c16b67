/* The table of learners. It is bounded, since a learner that is not saved only has more to study.
 */
#ifndef STORE_POSTGRES_TABLES_PG_LEARNERS_H
#define STORE_POSTGRES_TABLES_PG_LEARNERS_H

#include "store/postgres/link/pg.h"
#include "store/schooling.h"

/* Leaves `schooling` as it is, if there is none or it is unreadable. */
void pg_learners_load(struct pg *pg, struct schooling *schooling);
/* Queues saving a copy, and trimming the table to its bounds. */
void pg_learners_write(struct pg *pg, const struct learner_copy *copy);

#endif
