/* A learner for each variant that has been asked about, which studies that variant's archived
 * rounds in order. It is saved together with the id of its last round, so whatever a crash undoes
 * is simply studied again, and no round counts twice. */
#ifndef STORE_LEARNERS_H
#define STORE_LEARNERS_H

#include "store/source.h"

struct learners;

struct learners *learners_new(struct source source, struct learner_copies *copies);
void learners_free(struct learners *learners);

/* A step's worth for one variant. False once it has studied every round. */
bool learners_study(struct learners *learners, const struct variant *variant);
/* A variant whose last step left rounds to study, or NULL. Good until the next call. */
const struct variant *learners_behind(const struct learners *learners);
/* From what has been studied so far. */
void learners_answer(struct learners *learners, struct learner_query *query);

/* Once the reader has stopped: a copy of the next that has changed since it was saved, or NULL. */
struct learner_copy *learners_drain(struct learners *learners);

#endif
