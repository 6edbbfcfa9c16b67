#include "host/loop.h"

#include <sodium.h>
#include <time.h>

#include "base/alloc.h"
#include "core/limits.h"
#include "host/workers.h"
#include "store/store.h"

static bool is_batch_full(const struct host *host)
{
    return host->open_records >= BATCH_MAX_RECORDS;
}

static void take_record(void *context, const struct record *record)
{
    struct host *host = context;
    store_record(host->store, record);
    host->open_records++;
    if (is_batch_full(host) && host->net)
        net_batch_is_full(host->net);
}

static void take_job(void *context, struct job *job)
{
    struct host *host = context;
    host->jobs++;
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
    struct list worked = workers_collect(host->workers);
    list_move_all(&news.answered, &host->finished);
    list_move_all(&worked, &host->finished);
}

/* Bots wait for a slow disk, as people do. */
static bool may_return_job(const struct host *host)
{
    return host->finished.count > 0 && !is_batch_full(host);
}

static void return_jobs(struct host *host)
{
    while (may_return_job(host)) {
        struct job *job = list_first(&host->finished);
        list_remove(&host->finished, &job->queued);
        host->jobs--;
        core_job_done(host->core, job);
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
    int64_t core_ms = host->stopping ? NEVER : core_deadline_ms(host->core);
    int64_t own_ms = is_gathering(host, now_ms) ? host->gather_until_ms : host->trim_ms;
    return MIN(core_ms, own_ms);
}

/* Events only set flags; all the work is here, between passes of the event loop. */
static void work(struct host *host)
{
    int64_t started_us = clock_us();
    struct moment now = loop_now();
    if (!host->stopping)
        core_tick(host->core, now);
    if (host->woken)
        hear_threads(host);
    host->woken = false;
    if (host->asked_to_stop)
        stop(host);
    return_jobs(host);
    net_serve(host->net, now.ms);
    trim_after_rush(host, now.ms);
    commit_then_send(host, now.ms);

    clock_set_alarm(&host->alarm, host->base, next_deadline_ms(host, now.ms));
    metrics_observe(&host->passes, clock_us() - started_us);
}

static bool has_drained(const struct host *host)
{
    return host->stopping && !host->committing && host->open_records == 0 && host->jobs == 0 &&
           net_counters(host->net).sockets == 0;
}

bool loop_run(struct host *host)
{
    for (work(host); !has_drained(host); work(host)) {
        bool busy = net_has_work(host->net) || may_return_job(host);
        event_base_loop(host->base, EVLOOP_ONCE | (busy ? EVLOOP_NONBLOCK : 0));
    }
    return !host->failed;
}
