/* Answers queries and has the learners study, a step at a time, on a connection that only reads.
 * Addresses share its time equally. */
#ifndef STORE_SQLITE_STEPS_READER_H
#define STORE_SQLITE_STEPS_READER_H

#include "store/clock.h"
#include "store/news.h"
#include "store/sqlite/db/learners.h"

struct reader;

struct reader_config {
    const char *path;
    const struct store_clock *clock;
    struct mailbox *mailbox;
    struct news_box *box;
    struct learners *learners; /* the reader's until it is freed */
};

struct reader *reader_new(const struct reader_config *config);
bool reader_is_connected(const struct reader *reader);
void reader_free(struct reader *reader);

/* From any thread. Takes a list of `struct asked` whose part of the journal is applied. */
void reader_ask(struct reader *reader, struct list *ready);
/* An answer, or a step of study. False if there was nothing to do. */
bool reader_step(struct reader *reader);

#endif
