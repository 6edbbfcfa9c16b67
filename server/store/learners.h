/* A learner for each variant that has been asked about, which studies that variant's archived
 * rounds in order. It is saved together with the id of its last round, so whatever a crash undoes
 * is simply studied again, and no round counts twice. Calls that take a connection only read,
 * unless said otherwise, and are made within a transaction. */
#ifndef STORE_LEARNERS_H
#define STORE_LEARNERS_H

#include "base/list.h"
#include "core/query.h"
#include "store/sql.h"

struct learners;

struct learners *learners_new(void);
void learners_free(struct learners *learners);

/* A step's worth for one variant. False once it has studied every round. */
bool learners_study(struct learners *learners, struct sql *sql, const struct variant *variant);
/* A variant whose last step left rounds to study, or NULL. Good until the next call. */
const struct variant *learners_behind(const struct learners *learners);
/* From what has been studied so far. */
void learners_answer(struct learners *learners, struct sql *sql, struct query *query);

/* Learners are copied for saving now and then, or all that have changed on request. The copies can
 * be passed to another thread, which writes them. */
void learners_copy_all(struct learners *learners);
void learners_take_copies(struct learners *learners, struct list *copies);
/* Writes the first copy, in a transaction of its own, and frees it. False if there is none. */
bool learners_write_copy(struct sql *sql, struct list *copies);

#endif
