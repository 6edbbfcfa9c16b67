/* A store with no threads, whose writer and reader take their steps when they are told to. Whatever
 * goes wrong in here fails the test. store_close ends one. */
#ifndef TESTS_SUPPORT_STEPPED_H
#define TESTS_SUPPORT_STEPPED_H

#include "store/sqlite/store_private.h"
#include "tests/support/back_end.h"
#include "tests/support/records.h"

/* On a SQLite file, or on a new database. It has no limit, and its clock stands at 0. */
struct store *stepped_open(const char *path);
struct store *stepped_new(void);
/* Of the configuration, `wake` and `log` may be left out. */
struct store *stepped_new_with(struct store_config config, const struct store_clock *clock);

/* On the PostgreSQL database, with what is in it. */
struct store *stepped_lead(void);

/* These close it, and return what the next start finds: after a crash, or an orderly stop. */
struct store *stepped_crash(struct store *store);
struct store *stepped_reopen(struct store *store);

/* One step of the writer, or of the reader. False if it had nothing to do. */
bool stepped_write(struct store *store);
bool stepped_read(struct store *store);
/* Runs a statement on its tables, and returns the first value that it gives as a number, or 0. */
PRINTF_LIKE(2, 3) int64_t stepped_sql(struct store *store, const char *format, ...);

/* Adds a batch to the open one, and frees it. It serves for a store with threads too. */
void stepped_record(struct store *store, struct buf *batch);
/* Records the batch, and steps until it is committed. */
void stepped_commit(struct store *store, struct buf *batch);
/* Steps until all is applied, and the writer has nothing more that it can do. */
void stepped_apply(struct store *store);

/* Replaces the question by its answer. */
void stepped_ask(struct store *store, struct query *query);
/* Does a core's job here and now: a query of this store, or work with that many nodes to search. */
void stepped_run_job(struct store *store, struct job *job, uint64_t nodes);
/* The answer, for query_free; or only whether a player or a round is found; or how many
 * rounds the statistics or a learner have taken in. */
struct query stepped_answer(struct store *store, struct query query);
bool stepped_finds(struct store *store, struct query query);
int64_t stepped_count(struct store *store, struct query query);

#endif
