/* What a store is made of, for the files that implement store.h, and for those who run one with no
 * threads by calling writer_step and reader_step themselves. */
#ifndef STORE_SQLITE_STORE_PRIVATE_H
#define STORE_SQLITE_STORE_PRIVATE_H

#include "store/backend.h"
#include "store/cost.h"
#include "store/sqlite/steps/writer.h"
#include "store/thread.h"
#include "store/unapplied.h"

struct sqlite_store {
    struct store base;
    struct store_config config;
    struct store_clock clock;
    char *path;
    int lock; /* of the directory, or -1 */
    struct news_box *box;

    struct sql *sql; /* the connection that writes; once it has failed, the store is only closed */
    struct applier *applier;
    struct sql *reading; /* the reader's connection */
    struct learner_copies copies;
    struct writer *writer;
    struct reader *reader;
    struct mailbox writer_mailbox, reader_mailbox;
    struct thread writer_thread, reader_thread;

    /* The loop's own. */
    struct submission open;
    bool must_submit; /* even with no record or query */
    bool committing, failed;
    int64_t submitted, applied; /* marks, which are positions in the journal */
    struct forecast forecast;
    struct unapplied unapplied;
};

static inline struct sqlite_store *sqlite_of(const struct store *store)
{
    return store->backend;
}

extern const struct store_ops sqlite_store_ops;
bool sqlite_store_start(struct store *store, struct core *core, struct buf *why);
void sqlite_store_close(struct store *base);

/* sqlite_store_open, after it has claimed the directory. */
struct store *sqlite_store_open_file(const char *path, const struct store_config *config,
                                     const struct store_clock *clock, struct buf *why);
/* The two halves of store_start. A room that is set aside adds a line to `report`; so does a
 * failure. */
bool sqlite_store_restore(struct store *store, struct core *core, struct buf *report);
bool sqlite_store_start_threads(struct store *store, struct buf *why);

#endif
