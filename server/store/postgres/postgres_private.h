/* What a store on PostgreSQL is made of, for the files that implement it, and for those who run one
 * with no threads by calling pg_writer_step and reader_step themselves. */
#ifndef STORE_POSTGRES_POSTGRES_PRIVATE_H
#define STORE_POSTGRES_POSTGRES_PRIVATE_H

#include "store/backend.h"
#include "store/cost.h"
#include "store/postgres/lease.h"
#include "store/postgres/pg_writer.h"
#include "store/thread.h"
#include "store/unapplied.h"

struct postgres_store {
    struct store base;
    struct store_config config;
    struct store_clock clock;
    struct lease *lease;
    int64_t epoch;
    struct news_box *box;

    struct pg *writing, *reading;
    struct learner_copies copies;
    struct pg_writer *writer;
    struct reader *reader;
    struct mailbox writer_mailbox, reader_mailbox;
    struct thread writer_thread, reader_thread;

    /* The loop's own. */
    struct pg_submission open;
    bool committing, failed;
    int64_t submitted, applied; /* positions, which count the bytes of records since it opened */
    struct forecast forecast;
    struct unapplied unapplied;
    struct vec found_marks, changed_marks; /* of node_mark */
};

static inline struct postgres_store *postgres_of(const struct store *store)
{
    return store->backend;
}

extern const struct store_ops postgres_store_ops;
bool postgres_store_start(struct store *base, struct core *core, struct buf *why);
void postgres_store_close(struct store *base);

/* The three parts of store_start. A failure of the first two is left in `writing`. */
void postgres_store_connect(struct postgres_store *store);
void postgres_store_restore(struct postgres_store *store, struct core *core);
bool postgres_store_start_threads(struct postgres_store *store, struct buf *why);

/* For lists of node_mark. */
void marks_set(struct vec *marks, const char *node, const char *mark);
void marks_free(struct vec *marks);

#endif
