/* Driving a store on its threads with no core, and looking into its files. Whatever goes wrong in
 * here fails the test. */
#ifndef TESTS_SUPPORT_STORED_H
#define TESTS_SUPPORT_STORED_H

#include <semaphore.h>
#include <stdatomic.h>

#include "tests/support/stepped.h"

/* Runs SQL on a database file, and returns the last number that it gave. */
int64_t stored_sql(const char *path, const char *script);
/* Replaces what `bytes` holds. */
void stored_read_file(const char *path, struct buf *bytes);
void stored_write_file(const char *path, const void *bytes, size_t len);
/* -1 if there is no such file. */
int64_t stored_file_bytes(const char *path);

/* A store with its threads running, and the part of the loop that hears from them. */
struct stored_loop {
    struct store *store;
    sem_t woken;
    atomic_int wakes, logs;
    int64_t rounds; /* that stored_record_rounds has recorded */
};

struct store_config stored_config(struct stored_loop *loop, const char *directory);
/* On the current back end: in the configuration's directory, or on the database as it is. */
void stored_start(struct stored_loop *loop, const struct store_config *config);
/* Waits to be woken, and polls. */
struct store_news stored_await(struct stored_loop *loop);
/* Submits what was recorded, and waits for its commit or a failure. */
struct store_news stored_flush(struct stored_loop *loop);
/* Submits it with what was recorded, and waits for the answer. */
void stored_ask(struct stored_loop *loop, struct job *job);

/* More rounds of 3 x 3, in the room "room". */
void stored_record_rounds(struct stored_loop *loop, size_t count);
/* How many of them the statistics or the learner have taken in. */
int64_t stored_count(struct stored_loop *loop, enum query_kind kind);

#endif
