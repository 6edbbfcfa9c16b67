/* The stored data, behind an asynchronous interface. All calls are for the loop's thread, and
 * once it has started none waits for the disk. One batch of records is open while at most one is
 * being committed. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/config.h"

struct store;

/* Makes the core_restore calls, all but core_restored, and starts the threads. A room that cannot
 * be replayed is logged and set aside. */
bool store_start(struct store *store, struct core *core, struct buf *why);
/* Waits for the threads. Every query must be back first; an open batch is dropped. */
void store_close(struct store *store);

/* Adds to the open batch. Returns an estimate, in microseconds and at least 1, of what applying the
 * record will cost: archiving and folding it, after its commit. */
int64_t store_record(struct store *store, const struct record *record);
/* A query is answered once the open batch is committed, and always comes back, if need be as
 * failed. */
void store_ask(struct store *store, struct job *job);

/* A mark that grows with every record. */
int64_t store_recorded(const struct store *store);
/* The mark up to which all is applied, as of the last store_poll. */
int64_t store_applied(const struct store *store);
/* Has all that is recorded so far applied soon, beginning at the next store_submit, and the loop
 * woken when it is. Otherwise applying waits for enough to gather, and wakes nobody. */
void store_hurry(struct store *store);

/* Hands over the open batch, when none is being committed. Returns true if there are records to
 * wait for: store_poll will report them. Otherwise all that was recorded is on disk already. */
bool store_submit(struct store *store);

struct store_news store_poll(struct store *store);

#endif
