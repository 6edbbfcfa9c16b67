/* The thread that answers queries, on a connection of its own, and has the learners study. */
#ifndef STORE_READER_H
#define STORE_READER_H

#include "store/learners.h"
#include "store/post.h"

struct reader;

struct reader_config {
    const char *path;
    struct post *post;
    struct learners *learners; /* the reader's until it has stopped */
    /* Takes the copies of learners that are to be saved. Called on the reader's thread. */
    void (*save)(void *context, struct list *copies);
    void *context;
};

struct reader *reader_new(const struct reader_config *config);
bool reader_start(struct reader *reader);
void reader_free(struct reader *reader);

/* Takes a list of `struct asked` whose part of the journal is settled. */
void reader_ask(struct reader *reader, struct list *ready);

#endif
