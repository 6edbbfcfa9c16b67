/* The defaults of flags that the core does not read, and the paces of the loop. */
#ifndef DAEMON_LIMITS_H
#define DAEMON_LIMITS_H

#include "base/bucket.h"
#include "base/time_units.h"

enum {
    DEFAULT_MAX_TERMINALS = 4096,
    DEFAULT_MAX_DATA_MB = 4096,
    DEFAULT_MAX_WORKERS = 2, /* and no more than there are cores */
    MAX_WORKERS = 64,
    REDIS_PORT = 6379,
};

enum {
    RESERVED_DESCRIPTORS = 32, /* for all but connections */
    STALL_MS = 500,            /* a loop or a commit that is this late stops the core's clock */
    GATHER_AFTER_RECORDS = 4,  /* in one batch; the next begins no sooner than GATHER_MS after it */
    GATHER_MS = 2,
    /* A commit to PostgreSQL costs far more, so a leader waits longer after a large batch. */
    RECORDS_BY_GATHER_MS = 10,
    LEADER_MOST_GATHER_MS = 12,
    RUSH_RECORDS = 1000, /* in one batch; the memory that a rush took is returned after it */
    RUSH_OVER_MS = SECOND_MS,
    BATCH_MAX_RECORDS = 8192, /* past this, nobody is read until the disk catches up */
};

#define LOG_RATE RATE(1000, 1000) /* lines, by event */

#endif
