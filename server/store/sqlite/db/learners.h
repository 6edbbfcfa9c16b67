/* A learner for each variant that has been asked about, which studies that variant's archived
 * rounds in order. It is saved together with the id of its last round, so whatever a crash undoes
 * is simply studied again, and no round counts twice. Calls that take a connection only read,
 * unless said otherwise, and are made within a transaction. */
#ifndef STORE_SQLITE_DB_LEARNERS_H
#define STORE_SQLITE_DB_LEARNERS_H

#include "core/api/query.h"
#include "store/sqlite/tables/saved_learners.h"

struct learners;

struct learners *learners_new(struct saved_learners *saved);
void learners_free(struct learners *learners);

/* A step's worth for one variant. False once it has studied every round. */
bool learners_study(struct learners *learners, struct sql *sql, const struct variant *variant);
/* A variant whose last step left rounds to study, or NULL. Good until the next call. */
const struct variant *learners_behind(const struct learners *learners);
/* From what has been studied so far. */
void learners_answer(struct learners *learners, struct sql *sql, struct learner_query *query);

/* Writes all that have changed, in a transaction of its own, once the reader has stopped. Until
 * then they are only copied for the writer now and then. */
void learners_save_all(struct learners *learners, struct sql *sql);

#endif
