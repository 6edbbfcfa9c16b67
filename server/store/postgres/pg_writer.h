/* Everything that writes, a step at a time and each behind the fence. It commits each batch as soon
 * as it may, passes the queries that waited for it to the reader, and between commits prunes and
 * saves learners. */
#ifndef STORE_POSTGRES_PG_WRITER_H
#define STORE_POSTGRES_PG_WRITER_H

#include "store/postgres/link/columns.h"
#include "store/postgres/tables/batch.h"
#include "store/reader.h"

struct pg_writer;

struct pg_writer_config {
    struct pg *pg;
    struct pg *reading; /* the reader's connection, which a failure interrupts */
    int64_t epoch, max_bytes;
    const struct store_clock *clock;
    struct mailbox *mailbox;
    struct news_box *box;
    struct reader *reader;
    struct learner_copies *copies;
};

struct pg_writer *pg_writer_new(const struct pg_writer_config *config);
void pg_writer_free(struct pg_writer *writer);
/* Once it is connected, and before its first step: reads where the archive ends. */
void pg_writer_prepare(struct pg_writer *writer);

/* A batch, which may be empty, and what goes with it. */
struct pg_submission {
    struct batch batch;
    struct columns marks; /* a node and its mark; only with a batch */
    int64_t position;     /* of the batch's end */
    struct list asked;
    bool hurried;        /* the pruner is to look without waiting for more records */
    bool answers_pruner; /* whose guests have been put to the core */
};

void pg_submission_free(struct pg_submission *submission);

/* From any thread. It empties the submission. Only one batch at a time: wait for
 * news_post_committed. */
void pg_writer_submit(struct pg_writer *writer, struct pg_submission *submission);
/* A commit, a chore, or both. False if there was nothing to do. */
bool pg_writer_step(struct pg_writer *writer);

#endif
