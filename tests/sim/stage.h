/* The simulated host: the real core and the real database, with connections, a clock, commits and
 * jobs that move only when they are told to. The witness is shown each scene as it is committed,
 * and so never one that a crash undoes. */
#ifndef TESTS_SIM_STAGE_H
#define TESTS_SIM_STAGE_H

#include "tests/sim/witness.h"

#define OPERATOR_NAME "op"

/* Bugs that can be planted in the host, to show that the checks can fail. */
enum fault {
    FAULT_NONE,
    FAULT_REPLY_BEFORE_COMMIT,
    FAULT_LOST_RECORD,
    FAULT_HALF_A_BATCH,
    FAULT_MOVE_TWICE,
    FAULT_ROUND_TWICE,
    FAULT_DOWNTIME_COUNTS,
    FAULT_SLOW_CLOCK,
    FAULT_EVENT_BEFORE_REPLY,
    FAULT_CHAT_TO_ALL,
    FAULT_LOST_JOB,
    FAULT_CANCELLED_JOB_KEPT,
    FAULT_LOST_SANCTION,
};

/* A connection. It lives as long as the stage. */
struct channel {
    size_t number;
    struct buf to_server, to_client; /* whole lines, on their way */
    bool stalled;                    /* its client is not reading */
    struct session *session;         /* NULL once closed */
    bool waiting, behind, hung_up;
};

struct stage {
    struct report *report;
    struct witness *witness;
    struct rng rng;
    enum fault fault;
    struct core_config config;
    struct db *db;
    struct workspace *workspace;

    int64_t now_ms;    /* counted only while the server is up */
    int64_t down_ms;   /* the rest */
    int64_t origin_ms; /* of the monotonic clock, which differs at each start */
    struct core *core; /* NULL while the server is down */
    bool dying;        /* so nothing that the core does counts */

    struct vec channels, open;
    struct vec errands; /* jobs.c */
    struct vec scenes;  /* since the last commit; the last is the one being played */
    struct buf batch;
    uint64_t commits;
};

/* The server is down at first, and must be when the stage is freed. */
void stage_init(struct stage *stage, struct witness *witness, uint64_t seed, enum fault fault);
void stage_free(struct stage *stage);

void stage_start(struct stage *stage, int64_t after_downtime_ms);
void stage_crash(struct stage *stage);
void stage_shut_down(struct stage *stage);

/* Stops at each deadline on the way. */
void stage_pass_time(struct stage *stage, int64_t ms);
struct moment stage_moment(const struct stage *stage);
/* Writes the batch, and releases what was waiting on it. */
void stage_commit(struct stage *stage);

struct channel *stage_connect(struct stage *stage, const char *address, bool trusted);
void stage_disconnect(struct stage *stage, struct channel *channel);
/* Does the next thing that the channel needs, if it needs any. */
void stage_serve(struct stage *stage, struct channel *channel);

/* Comes before every call into the core. */
struct scene *stage_begin_scene(struct stage *stage, enum cause cause, size_t connection);

#endif
