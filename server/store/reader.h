/* Answers queries and has the learners study, a step at a time, on a connection that only reads.
 * Addresses share its time equally. */
#ifndef STORE_READER_H
#define STORE_READER_H

#include "store/clock.h"
#include "store/learners.h"
#include "store/news.h"
#include "store/thread.h"

struct reader;

struct reader_config {
    struct source source;
    const struct store_clock *clock;
    struct mailbox *mailbox;
    struct news_box *box;
    struct learner_copies *copies; /* for the writer to save */
};

struct reader *reader_new(const struct reader_config *config);
void reader_free(struct reader *reader);
/* For once it has stopped. */
struct learners *reader_learners(const struct reader *reader);

/* From any thread. Takes a list of `struct asked` whose records are applied. */
void reader_ask(struct reader *reader, struct list *ready);
/* An answer, or a step of study. False if there was nothing to do. */
bool reader_step(struct reader *reader);
/* One that takes its steps, for thread_start. */
struct thread reader_thread(struct reader *reader);

#endif
