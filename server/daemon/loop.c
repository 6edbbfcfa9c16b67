#include "daemon/loop.h"

#include <sodium.h>
#include <time.h>

#include "base/alloc.h"
#include "core/api/limits.h"
#include "daemon/workers.h"
#include "store/store.h"

/* A job that is back, and waits for its address's turn. */
struct finished_job {
    struct turn turn;
    struct host *host;
    struct job *job;
};

static void take_record(void *context, const struct record *record)
{
    struct host *host = context;
    int64_t work_us = store_record(host->store, record);
    shares_owe(&host->shares, DEBT_STORE, work_us, store_recorded(host->store));
    if (++host->open_records >= BATCH_MAX_RECORDS)
        host->shares.halted = true;
}

static void return_job(struct turn *turn)
{
    struct finished_job *finished = CONTAINER_OF(turn, struct finished_job, turn);
    struct host *host = finished->host;
    host->jobs--;
    core_job_done(host->core, finished->job);
    shares_release(&host->shares, turn->share);
    free(finished);
}

static void queue_return(struct host *host, struct job *job)
{
    struct finished_job *finished = alloc_zeroed(1, sizeof *finished);
    *finished = (struct finished_job){
        .turn = {.take = return_job, .share = shares_hold(&host->shares, job->address)},
        .host = host,
        .job = job,
    };
    shares_add_turn(&host->shares, &finished->turn);
}

static void take_job(void *context, struct job *job)
{
    struct host *host = context;
    host->jobs++;
    if (job->kind == JOB_TURN) {
        queue_return(host, job);
        return;
    }
    shares_start_job(&host->shares, job);
    if (job->kind == JOB_QUERY)
        store_ask(host->store, job);
    else
        workers_add(host->workers, job);
}

/* Drawn in bulk, as each draw is a system call and every roll of a die needs one. */
static uint64_t draw_random(void *context)
{
    struct host *host = context;
    if (host->random_left == 0) {
        randombytes_buf(host->random, sizeof host->random);
        host->random_left = COUNT_OF(host->random);
    }
    return host->random[--host->random_left];
}

struct core_host loop_core_host(struct host *host)
{
    return (struct core_host){
        .context = host,
        .send = net_send,
        .input_age_ms = net_input_age_ms,
        .is_behind = net_is_behind,
        .wake = net_wake,
        .hang_up = net_hang_up,
        .record = take_record,
        .start_job = take_job,
        .random = draw_random,
        .log = host_log,
    };
}

struct moment loop_now(void)
{
    return (struct moment){.ms = clock_ms(), .unix_s = time(NULL)};
}

static void stop(struct host *host)
{
    if (host->stopping)
        return;
    host->stopping = true;
    log_write(host->log, LOG_LEVEL_INFO, "stopping", NULL);
    shares_lift_limits(&host->shares);
    net_shut_down(host->net);
    core_shut_down(host->core);
}

static void fail(struct host *host, const char *why)
{
    host->failed = true;
    log_write(host->log, LOG_LEVEL_ERROR, "commit_failed", LOG_FIELDS("why", why));
    net_abandon(host->net, CODE_SHUTDOWN,
                "The server cannot write to its disk, and is stopping. Try again later.");
    stop(host);
}

static void hear_threads(struct host *host)
{
    struct store_news news = store_poll(host->store);
    if (news.committed) {
        host->committing = false;
        metrics_observe(&host->commits, news.commit_us);
    }
    if (news.failure && !host->failed)
        fail(host, news.failure);
    core_drop_guests(host->core, news.guests.ids, news.guests.count);
    shares_note_progress(&host->shares, DEBT_STORE, store_settled(host->store));
    struct list back = workers_collect(host->workers);
    list_move_all(&news.answered, &back);
    LIST_EACH (struct job, job, &back, queued) {
        shares_end_job(&host->shares, job);
        queue_return(host, job);
    }
}

/* Under steady load a fast disk would be given a commit for each move or two, at several times
 * their own cost. So after a batch that many had a part in, the next is left to fill a little. */
static bool is_gathering(const struct host *host, int64_t now_ms)
{
    return host->open_records > 0 && now_ms < host->gather_until_ms;
}

/* With no commit under way, every sealed message is on disk. The next batch is handed over before
 * those are written, so that the disk and the sockets work at the same time. */
static void commit_then_send(struct host *host, int64_t now_ms)
{
    if (host->committing && !host->failed)
        return;
    if (is_gathering(host, now_ms)) {
        net_release(host->net);
        return;
    }
    if (host->shares.store_is_urged)
        store_hurry(host->store);
    host->shares.store_is_urged = false;
    host->committing = store_submit(host->store) && !host->failed;
    host->committing_since_ms = now_ms;
    if (host->open_records >= GATHER_AFTER_RECORDS)
        host->gather_until_ms = now_ms + GATHER_MS;
    host->open_records = 0;
    if (host->committing) {
        net_release(host->net);
        net_seal(host->net);
    } else {
        net_seal(host->net);
        net_release(host->net);
    }
}

static void trim_after_rush(struct host *host, int64_t now_ms)
{
    if (host->open_records >= RUSH_RECORDS) {
        host->trim_ms = now_ms + RUSH_OVER_MS;
    } else if (now_ms >= host->trim_ms) {
        host->trim_ms = NEVER;
        alloc_trim();
    }
}

static int64_t next_deadline_ms(const struct host *host, int64_t now_ms)
{
    int64_t core_ms = core_time_to_clock(&host->time, core_deadline_ms(host->core));
    int64_t own_ms = is_gathering(host, now_ms) ? host->gather_until_ms : host->trim_ms;
    return MIN(core_ms, own_ms);
}

static void tick_core(struct host *host, int64_t now_ms)
{
    int64_t waited_ms = host->committing ? now_ms - host->committing_since_ms : 0;
    struct moment now = {.ms = core_time_read(&host->time, now_ms, waited_ms),
                         .unix_s = time(NULL)};
    if (!host->stopping)
        core_tick(host->core, now);
}

/* Events only set flags; all the work is here, between passes of the event loop. Returns
 * whether the next pass must not wait for an event. */
static bool work(struct host *host)
{
    int64_t started_us = clock_us();
    int64_t now_ms = started_us / 1000;
    tick_core(host, now_ms);
    if (host->woken)
        hear_threads(host);
    host->woken = false;
    if (host->asked_to_stop)
        stop(host);
    net_serve(host->net, now_ms);
    trim_after_rush(host, now_ms);
    commit_then_send(host, now_ms);
    bool busy = net_broadcast(host->net) || shares_have_turn(&host->shares);

    int64_t deadline_ms = next_deadline_ms(host, now_ms);
    clock_set_alarm(&host->alarm, host->base, deadline_ms);
    host->time.due_ms = busy ? now_ms : deadline_ms;
    metrics_observe(&host->passes, clock_us() - started_us);
    return busy;
}

static bool has_drained(const struct host *host)
{
    return host->stopping && !host->committing && host->open_records == 0 && host->jobs == 0 &&
           net_counters(host->net).sockets == 0;
}

bool loop_run(struct host *host)
{
    for (bool busy = work(host); !has_drained(host); busy = work(host))
        event_base_loop(host->base, EVLOOP_ONCE | (busy ? EVLOOP_NONBLOCK : 0));
    return !host->failed;
}
