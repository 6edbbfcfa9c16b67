/* Everything that writes, a step at a time. It commits each batch as soon as it may, and between
 * commits does the chores: checkpoints, applying, pruning and saving learners. It passes a query to
 * the reader once the journal before it is applied. */
#ifndef STORE_SQLITE_STEPS_WRITER_H
#define STORE_SQLITE_STEPS_WRITER_H

#include "store/reader.h"
#include "store/sqlite/db/applier.h"

struct writer;

struct writer_config {
    struct sql *sql;
    struct applier *applier;
    int64_t max_bytes;
    const struct store_clock *clock;
    struct mailbox *mailbox;
    struct news_box *box;
    struct reader *reader;
    struct learner_copies *copies;
};

struct writer *writer_new(const struct writer_config *config);
void writer_free(struct writer *writer);

/* A batch, which may be empty, and what takes effect once it is committed. */
struct submission {
    struct buf batch;
    struct list asked;
    int64_t hurried;     /* the loop is waiting for the journal to be applied this far */
    bool answers_pruner; /* whose guests have been put to the core */
};

/* From any thread. It takes all but `hurried` out of the submission. Only one batch at a time: wait
 * for news_post_committed. */
void writer_submit(struct writer *writer, struct submission *submission);
/* At most one transaction. False if there was nothing to do. */
bool writer_step(struct writer *writer);

#endif
