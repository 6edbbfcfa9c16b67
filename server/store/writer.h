/* The thread that writes. It commits each batch as soon as it has it, and between commits takes
 * steps of settling and pruning. It passes a query to the reader once its journal is settled. */
#ifndef STORE_WRITER_H
#define STORE_WRITER_H

#include "store/db.h"
#include "store/post.h"

struct writer;

struct writer *writer_new(struct db *db, struct post *post, int64_t max_bytes);
/* Starts all of the store's threads. The db is theirs until writer_free. */
bool writer_start(struct writer *writer);
/* Leaves the journal empty, unless something has failed. */
void writer_free(struct writer *writer);

/* Takes a batch, which may be empty, and the `struct asked` that follow it. Only one batch at a
 * time: wait for post_committed. The loop is waiting for the journal to be settled up to `hurried`.
 */
void writer_submit(struct writer *writer, struct buf *batch, struct list *asked, int64_t hurried);

#endif
