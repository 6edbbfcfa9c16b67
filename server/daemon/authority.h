/* The core at work, with its store and its jobs, and the rule that it keeps: on disk before on the
 * wire. A single server has one for its whole life, and a node one for each time that it leads. */
#ifndef DAEMON_AUTHORITY_H
#define DAEMON_AUTHORITY_H

#include "daemon/core_time.h"
#include "net/shares.h"
#include "store/store.h"

struct daemon;

/* Where the core's messages wait for their batch. */
struct outlet {
    void *context;
    void (*prepare)(void *context); /* optional: the open batch is about to go to the store */
    void (*seal)(void *context);    /* it has gone */
    void (*release)(void *context); /* every sealed batch is on disk */
};

enum { AUTHORITY_RANDOM_WORDS = 64 };

struct authority {
    struct daemon *daemon;
    struct core *core;
    struct store *store;
    struct shares *shares;
    struct outlet outlet;

    size_t jobs;         /* that are not back yet */
    size_t open_records; /* in the open batch */
    bool has_recorded;   /* in this turn; whoever gives a turn clears it */
    bool committing, stopping, failed;
    int64_t committing_since_ms;
    int64_t gather_until_ms; /* the open batch is not committed before this */
    int64_t most_gather_ms;
    int64_t trim_ms; /* when the memory of a rush is to be given back, or NEVER */
    struct core_time time;

    uint64_t random[AUTHORITY_RANDOM_WORDS];
    size_t random_left;
};

/* Makes the core. `links` has the driver's calls about connections, and they are given the
 * authority as their context. It takes the store over. */
void authority_init(struct authority *authority, struct daemon *daemon, struct store *store,
                    struct core_driver links);
/* Once `shares` and `outlet` are set: restores what is stored. */
bool authority_start(struct authority *authority, struct buf *why);
/* After every session is disconnected and every job is back. Does nothing to a zeroed one. */
void authority_free(struct authority *authority);

/* At the start of a pass: sets the core's time, and takes in what the threads have done. */
void authority_tick(struct authority *authority, int64_t now_ms, bool woken);
/* After the turns of a pass: hands the open batch to the store, and releases what is on disk. */
void authority_commit(struct authority *authority, int64_t now_ms);
int64_t authority_deadline_ms(const struct authority *authority, int64_t now_ms);

/* Shuts the core down. */
void authority_stop(struct authority *authority);
/* Whether all that was recorded is on disk, or never will be. */
bool authority_is_saved(const struct authority *authority);

#endif
