#include "daemon/loop.h"

#include <sodium.h>
#include <time.h>

#include "base/alloc.h"
#include "daemon/limits.h"
#include "daemon/workers.h"
#include "store/store.h"

/* A job that is back, and waits for its address's turn. */
struct finished_job {
    struct turn turn;
    struct daemon *daemon;
    struct job *job;
};

static void take_record(void *context, const struct record *record)
{
    struct daemon *daemon = context;
    int64_t work_us = store_record(daemon->store, record);
    shares_owe(&daemon->shares, DEBT_STORE, work_us, store_recorded(daemon->store));
    if (++daemon->open_records >= BATCH_MAX_RECORDS)
        daemon->shares.halted = true;
}

static void return_job(struct turn *turn)
{
    struct finished_job *finished = CONTAINER_OF(turn, struct finished_job, turn);
    struct daemon *daemon = finished->daemon;
    daemon->jobs--;
    core_job_done(daemon->core, finished->job);
    shares_release(&daemon->shares, turn->share);
    free(finished);
}

static void queue_return(struct daemon *daemon, struct job *job)
{
    struct finished_job *finished = alloc_zeroed(1, sizeof *finished);
    *finished = (struct finished_job){
        .turn = {.take = return_job, .share = shares_hold(&daemon->shares, job->address)},
        .daemon = daemon,
        .job = job,
    };
    shares_add_turn(&daemon->shares, &finished->turn);
}

static void take_job(void *context, struct job *job)
{
    struct daemon *daemon = context;
    daemon->jobs++;
    if (job->kind == JOB_TURN) {
        queue_return(daemon, job);
        return;
    }
    shares_start_job(&daemon->shares, job);
    if (job->kind == JOB_QUERY)
        store_ask(daemon->store, job);
    else
        workers_add(daemon->workers, job);
}

/* Drawn in bulk, as each draw is a system call and every roll of a die needs one. */
static uint64_t draw_random(void *context)
{
    struct daemon *daemon = context;
    if (daemon->random_left == 0) {
        randombytes_buf(daemon->random, sizeof daemon->random);
        daemon->random_left = COUNT_OF(daemon->random);
    }
    return daemon->random[--daemon->random_left];
}

struct core_driver loop_core_driver(struct daemon *daemon)
{
    return (struct core_driver){
        .context = daemon,
        .send = net_send,
        .input_age_ms = net_input_age_ms,
        .is_behind = net_is_behind,
        .wake = net_wake,
        .hang_up = net_hang_up,
        .record = take_record,
        .start_job = take_job,
        .random = draw_random,
        .log = daemon_log,
    };
}

struct moment loop_now(void)
{
    return (struct moment){.ms = clock_ms(), .unix_s = time(NULL)};
}

static void stop(struct daemon *daemon)
{
    if (daemon->stopping)
        return;
    daemon->stopping = true;
    log_write(daemon->log, LOG_LEVEL_INFO, "stopping", NULL);
    shares_lift_limits(&daemon->shares);
    net_shut_down(daemon->net);
    core_shut_down(daemon->core);
}

static void fail(struct daemon *daemon, const char *why)
{
    daemon->failed = true;
    log_write(daemon->log, LOG_LEVEL_ERROR, "commit_failed", LOG_FIELDS("why", why));
    net_abandon(daemon->net, CODE_SHUTDOWN,
                "The server cannot write to its disk, and is stopping. Try again later.");
    stop(daemon);
}

static void hear_threads(struct daemon *daemon)
{
    struct store_news news = store_poll(daemon->store);
    if (news.committed) {
        daemon->committing = false;
        metrics_observe(&daemon->commits, news.commit_us);
    }
    if (news.failure && !daemon->failed)
        fail(daemon, news.failure);
    core_drop_guests(daemon->core, news.guests.ids, news.guests.count);
    shares_note_progress(&daemon->shares, DEBT_STORE, store_applied(daemon->store));
    struct list back = workers_collect(daemon->workers);
    list_move_all(&news.answered, &back);
    LIST_EACH (struct job, job, &back, queued) {
        shares_end_job(&daemon->shares, job);
        queue_return(daemon, job);
    }
}

/* Under steady load a fast disk would be given a commit for each move or two, at several times
 * their own cost. So after a batch that many had a part in, the next is left to fill a little. */
static bool is_gathering(const struct daemon *daemon, int64_t now_ms)
{
    return daemon->open_records > 0 && now_ms < daemon->gather_until_ms;
}

/* With no commit under way, every sealed message is on disk. The next batch is handed over before
 * those are written, so that the disk and the sockets work at the same time. */
static void commit_then_send(struct daemon *daemon, int64_t now_ms)
{
    if (daemon->committing && !daemon->failed)
        return;
    if (is_gathering(daemon, now_ms)) {
        net_release(daemon->net);
        return;
    }
    if (daemon->shares.store_is_urged)
        store_hurry(daemon->store);
    daemon->shares.store_is_urged = false;
    daemon->committing = store_submit(daemon->store) && !daemon->failed;
    daemon->committing_since_ms = now_ms;
    if (daemon->open_records >= GATHER_AFTER_RECORDS)
        daemon->gather_until_ms = now_ms + GATHER_MS;
    daemon->open_records = 0;
    if (daemon->committing) {
        net_release(daemon->net);
        net_seal(daemon->net);
    } else {
        net_seal(daemon->net);
        net_release(daemon->net);
    }
}

static void trim_after_rush(struct daemon *daemon, int64_t now_ms)
{
    if (daemon->open_records >= RUSH_RECORDS) {
        daemon->trim_ms = now_ms + RUSH_OVER_MS;
    } else if (now_ms >= daemon->trim_ms) {
        daemon->trim_ms = NEVER;
        alloc_trim();
    }
}

static int64_t next_deadline_ms(const struct daemon *daemon, int64_t now_ms)
{
    int64_t core_ms = core_time_to_clock(&daemon->time, core_deadline_ms(daemon->core));
    int64_t own_ms = is_gathering(daemon, now_ms) ? daemon->gather_until_ms : daemon->trim_ms;
    return MIN(core_ms, own_ms);
}

static void tick_core(struct daemon *daemon, int64_t now_ms)
{
    int64_t waited_ms = daemon->committing ? now_ms - daemon->committing_since_ms : 0;
    struct moment now = {.ms = core_time_read(&daemon->time, now_ms, waited_ms),
                         .unix_s = time(NULL)};
    if (!daemon->stopping)
        core_tick(daemon->core, now);
}

/* Events only set flags; all the work is here, between passes of the event loop. Returns
 * whether the next pass must not wait for an event. */
static bool work(struct daemon *daemon)
{
    int64_t started_us = clock_us();
    int64_t now_ms = started_us / 1000;
    tick_core(daemon, now_ms);
    if (daemon->woken)
        hear_threads(daemon);
    daemon->woken = false;
    if (daemon->asked_to_stop)
        stop(daemon);
    net_serve(daemon->net, now_ms);
    trim_after_rush(daemon, now_ms);
    commit_then_send(daemon, now_ms);
    bool busy = net_broadcast(daemon->net) || shares_have_turn(&daemon->shares);

    int64_t deadline_ms = next_deadline_ms(daemon, now_ms);
    alarm_set(&daemon->alarm, daemon->base, deadline_ms);
    daemon->time.due_ms = busy ? now_ms : deadline_ms;
    metrics_observe(&daemon->passes, clock_us() - started_us);
    return busy;
}

static bool has_drained(const struct daemon *daemon)
{
    return daemon->stopping && !daemon->committing && daemon->open_records == 0 &&
           daemon->jobs == 0 && net_counters(daemon->net).sockets == 0;
}

bool loop_run(struct daemon *daemon)
{
    for (bool busy = work(daemon); !has_drained(daemon); busy = work(daemon))
        event_base_loop(daemon->base, EVLOOP_ONCE | (busy ? EVLOOP_NONBLOCK : 0));
    return !daemon->failed;
}
