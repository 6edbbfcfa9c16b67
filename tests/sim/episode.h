/* One call into the core as it looks from outside: what caused it, and what came out. */
#ifndef TESTS_SIM_EPISODE_H
#define TESTS_SIM_EPISODE_H

#include <stdbool.h>

#include "base/buf.h"
#include "base/vec.h"

enum cause {
    CAUSE_START, /* of the server */
    CAUSE_STOP,  /* an orderly one; a crash leaves no episode */
    CAUSE_CONNECT,
    CAUSE_DISCONNECT,
    CAUSE_REQUEST,
    CAUSE_CATCH_UP,
    CAUSE_DISMISS,
    CAUSE_JOB,
    CAUSE_TIMER,
    CAUSE_PRUNE,
};

struct output {
    size_t connection;
    char line[]; /* empty if the core was told instead that the connection is behind */
};

struct episode {
    enum cause cause;
    int64_t at_ms; /* counted only while the server is up */
    int64_t unix_s;
    size_t connection; /* that caused it, if one did; they are numbered from 1 */
    struct buf request;
    bool read_failed; /* the job is a query that the store could not answer */
    struct vec outputs;
    size_t records, rounds_recorded;
};

#endif
