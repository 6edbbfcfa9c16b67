/* The simulated driver: the real core and the real store, with connections, a clock, commits and
 * jobs that move only when they are told to. The witness is shown each episode as it is committed,
 * and so never one that a crash undoes. */
#ifndef TESTS_SIM_RIG_H
#define TESTS_SIM_RIG_H

#include "tests/sim/witness.h"

#define OPERATOR_NAME "op"

/* Bugs that can be planted in the driver, to show that the checks can fail. */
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
    FAULT_GUEST_IN_USE_DROPPED,
    FAULT_LOST_SCORE,
};

/* A connection. It lives as long as the rig. */
struct channel {
    size_t number;
    struct buf to_server, to_client; /* whole lines, on their way */
    bool stalled;                    /* its client is not reading */
    struct session *session;         /* NULL once closed */
    bool waiting, behind, hung_up;
};

struct rig {
    struct report *report;
    struct witness *witness;
    struct rng rng;
    enum fault fault;
    struct core_config config;
    struct workspace *workspace;

    int64_t now_ms;    /* counted only while the server is up */
    int64_t down_ms;   /* the rest */
    int64_t origin_ms; /* of the monotonic clock, which differs at each start */
    struct core *core; /* NULL while the server is down */
    bool dying;        /* so nothing that the core does counts */

    struct vec channels, open;
    struct vec errands;  /* jobs.c */
    struct list turns;   /* jobs of that kind, which are handed back when time next passes */
    struct vec episodes; /* since the last commit; the last is the one being played */
    int64_t store_us;    /* disk.c */
};

/* The server is down at first, and must be when the rig is freed. */
void rig_init(struct rig *rig, struct witness *witness, uint64_t seed, enum fault fault);
void rig_free(struct rig *rig);

void rig_start(struct rig *rig, int64_t after_downtime_ms);
void rig_crash(struct rig *rig);
void rig_shut_down(struct rig *rig);

/* Stops at each deadline on the way. */
void rig_pass_time(struct rig *rig, int64_t ms);
struct moment rig_moment(const struct rig *rig);
/* Writes the batch, and releases what was waiting on it. */
void rig_commit(struct rig *rig);

struct channel *rig_connect(struct rig *rig, const char *address, bool trusted);
void rig_disconnect(struct rig *rig, struct channel *channel);
/* Does the next thing that the channel needs, if it needs any. */
void rig_serve(struct rig *rig, struct channel *channel);

/* Comes before every call into the core. */
struct episode *rig_begin_episode(struct rig *rig, enum cause cause, size_t connection);

#endif
