/* What a store is made of, for the files that implement store.h. */
#ifndef STORE_STORE_PARTS_H
#define STORE_STORE_PARTS_H

#include "store/cost.h"
#include "store/writer.h"

struct store {
    int lock; /* of the directory */
    struct db *db;
    struct post *post;
    struct writer *writer;

    struct buf batch;  /* the open one */
    struct list asked; /* within it */
    bool committing, failed;

    struct forecast forecast;
    /* Marks, which are positions in the journal. */
    int64_t submitted, settled, hurried;
    bool hurrying; /* the writer has yet to be told */
};

/* The second half of store_start, which is all that a store with no core needs. */
bool store_start_threads(struct store *store, struct buf *why);

#endif
