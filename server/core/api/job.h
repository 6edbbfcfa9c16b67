/* Slow work that the core hands to its driver. From start_job until core_job_done the job is the
 * driver's, and the core touches only `cancelled`. Every job comes back exactly once, run or not.
 */
#ifndef CORE_API_JOB_H
#define CORE_API_JOB_H

#include <stdatomic.h>

#include "base/list.h"
#include "bots/bot.h"
#include "core/api/query.h"

enum { ADDRESS_SIZE = 52 };

enum job_kind {
    JOB_SEARCH,   /* call `run` on a worker, with an effort: a search, or a replay */
    JOB_PASSWORD, /* the same with none; each takes PASSWORD_HASH_BYTES, so run few at once */
    JOB_QUERY,    /* have the store answer `query` */
    JOB_TURN,     /* only hand it back, in its address's turn: the core has work that is due */
};

struct job {
    enum job_kind kind;
    /* The address whose fair share pays for it; empty for one that is trusted. */
    char address[ADDRESS_SIZE];
    size_t bytes; /* that it takes up when it is started */
    /* A search should be back this long after it was started, queueing included. 0 for one that is
     * quick by nature and takes no notice of its effort. */
    int64_t within_ms;
    /* Touches nothing but the job. */
    void (*run)(struct job *job, const struct effort *effort);
    struct query query;
    /* Nobody wants the answer any more: do not start it, and stop it if it runs. */
    atomic_bool cancelled;
    struct link queued; /* for the driver's lists */
};

#endif
