/* The data directory, behind an asynchronous interface. All calls are for the loop's thread, and
 * once it has started none waits for the disk. One batch of records is open while at most one is
 * being committed. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "core/api/core.h"

struct store_config {
    const char *directory;
    int64_t max_bytes;
    /* These two are called on the store's threads. `wake` asks for a call of store_poll. */
    void *context;
    void (*wake)(void *context);
    void (*log)(void *context, enum log_level level, const char *event, const char *const *fields);
};

struct store;

/* Creates the directory if need be, locks it and opens the database. NULL, with `why`, if not. */
struct store *store_open(const struct store_config *config, struct buf *why);
/* Makes the core_restore calls, all but core_restored, and starts the threads. A room that cannot
 * be replayed is logged and set aside. */
bool store_start(struct store *store, struct core *core, struct buf *why);
/* Waits for the threads. Every query must be back first; an open batch is dropped. */
void store_close(struct store *store);

/* Adds to the open batch. Returns an estimate, in microseconds and at least 1, of what settling the
 * record will cost: archiving and folding it, after its commit. */
int64_t store_record(struct store *store, const struct record *record);
/* A query is answered once the open batch is committed, and always comes back, if need be as
 * failed. */
void store_ask(struct store *store, struct job *job);

/* A mark that grows with every record. */
int64_t store_recorded(const struct store *store);
/* The mark up to which all is settled, as of the last store_poll. */
int64_t store_settled(const struct store *store);
/* Has all that is recorded so far settled soon, beginning at the next store_submit, and the loop
 * woken when it is. Otherwise settling waits for enough to gather, and wakes nobody. */
void store_hurry(struct store *store);

/* Hands over the open batch, when none is being committed. Returns true if there are records to
 * wait for: store_poll will report them. Otherwise all that was recorded is on disk already. */
bool store_submit(struct store *store);

enum { PROPOSED_GUESTS_MAX = 32 };

/* Guests whom the store would be rid of. It deletes none itself, since only the core knows who is
 * in use: pass them to core_drop_guests before any other call into the core. */
struct proposed_guests {
    player_id ids[PROPOSED_GUESTS_MAX];
    size_t count;
};

struct store_news {
    bool committed;       /* the batch that was submitted is on disk */
    int64_t commit_us;    /* and took this long */
    const char *failure;  /* unless NULL, nothing more will ever be committed */
    struct list answered; /* jobs, by their `queued` link */
    struct proposed_guests guests;
};

struct store_news store_poll(struct store *store);

/* Copies the database of a directory, which a server may be using, to a new file. */
bool store_backup(const char *directory, const char *file, struct buf *why);

#endif
