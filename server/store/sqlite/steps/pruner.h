/* Keeps the database within its size, in short steps. Past it, the oldest rounds with no account in
 * them go, and once there are none, the oldest guests are proposed to the core for deletion.
 * Expired guests are proposed in any case. It looks at the start and after each fold, so it has
 * nothing to do while nothing is written. */
#ifndef STORE_SQLITE_STEPS_PRUNER_H
#define STORE_SQLITE_STEPS_PRUNER_H

#include "store/news.h"
#include "store/sqlite/db/applier.h"

struct pruner;

/* A `max_bytes` of 0 is no limit. */
struct pruner *pruner_new(struct sql *sql, struct applier *applier, struct news_box *box,
                          int64_t max_bytes);
void pruner_free(struct pruner *pruner);

/* One transaction. False if there is nothing that it can do now. */
bool pruner_step(struct pruner *pruner, int64_t now_s);
/* Whatever the core made of the last proposal is committed. It goes on once that is archived. */
void pruner_hear_answer(struct pruner *pruner);

#endif
