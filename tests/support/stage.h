/* The real core and database in this process, with a clock that moves only when told. Every request
 * is committed, and every job run, before the call returns. Its connections are peers, which belong
 * to the stage. */
#ifndef TESTS_SUPPORT_STAGE_H
#define TESTS_SUPPORT_STAGE_H

#include "store/store.h"
#include "tests/support/peer.h"
#include "tests/support/test.h"

#define STAGE_ADDRESS "192.0.2.1"

enum { GRACE_MS = DEFAULT_GRACE_S * SECOND_MS, IDLE_MS = DEFAULT_IDLE_S * SECOND_MS };

struct stage {
    struct core_config config; /* a change takes effect at stage_restart */
    struct core *core;
    struct store *store;
    struct moment now;
    int64_t calendar_s; /* the date when `now.ms` was 0 */
    struct rng rng;
    struct buf batch;
    size_t recorded_bytes;
    struct buf log;
    struct list jobs, turns;
    bool holding_jobs;
    size_t jobs_run; /* of the oldest, by stage_run_jobs_early */
    uint64_t search_nodes;
    struct vec peers;
};

struct stage *stage_open(uint64_t seed);
/* From what is in a stepped store, which is then the stage's. */
struct stage *stage_open_on(struct store *store, uint64_t seed);
void stage_close(struct stage *stage);

/* Defines a test whose body has a fresh `stage`. */
#define STAGE_TEST(name)                                                                           \
    static void name##_on(struct stage *stage);                                                    \
    TEST(name)                                                                                     \
    {                                                                                              \
        struct stage *stage = stage_open(1);                                                       \
        name##_on(stage);                                                                          \
        stage_close(stage);                                                                        \
    }                                                                                              \
    static void name##_on(struct stage *stage)

struct peer *stage_connect(struct stage *stage, const char *address);
/* From STAGE_ADDRESS, as if --trust named it. */
struct peer *stage_connect_trusted(struct stage *stage);
/* The peer's attach record, to be freed; and a connection that is attached by one. */
struct buf stage_describe(struct peer *peer);
struct peer *stage_attach(struct stage *stage, const char *record);
void stage_disconnect(struct peer *peer);
/* Says that its output is piling up, or has drained. */
void stage_set_behind(struct peer *peer, bool behind);

/* Lets time go by, stopping at every deadline on the way. */
void stage_pass(struct stage *stage, int64_t ms);
/* Sets the date on, as an operator might, with no time going by. */
void stage_move_calendar(struct stage *stage, int64_t seconds);
/* The peer's next request arrives now, and waits for the server until it is sent. */
void stage_delay_input(struct peer *peer);
/* While jobs are held, requests that need one go unanswered. */
void stage_hold_jobs(struct stage *stage, bool hold);
/* Runs the oldest of the jobs that are held. False if there is none. */
bool stage_run_job(struct stage *stage);
/* Does the work of the held jobs now, so that their answers are old when the core gets them. */
void stage_run_jobs_early(struct stage *stage);
/* Drops the core with no warning, and starts another from the database after that long. */
void stage_restart(struct stage *stage, int64_t down_ms);

#endif
