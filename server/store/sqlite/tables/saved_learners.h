/* The table of learners. It is bounded, since a learner that is not saved only has more to study.
 */
#ifndef STORE_SQLITE_TABLES_SAVED_LEARNERS_H
#define STORE_SQLITE_TABLES_SAVED_LEARNERS_H

#include "store/schooling.h"
#include "store/sqlite/file/sql.h"

/* Leaves `schooling` as it is, if there is none or it is unreadable. */
void saved_learners_load(struct sql *sql, struct schooling *schooling);
/* Writes a waiting copy, in a transaction of its own. False if there is none. */
bool saved_learners_step(struct learner_copies *copies, struct sql *sql);

/* Within the caller's transaction: write and free any number, then trim the table to its bounds. */
void saved_learners_write(struct sql *sql, struct learner_copy *copy);
void saved_learners_trim(struct sql *sql);

#endif
