#include "daemon/authority.h"

#include <sodium.h>
#include <time.h>

#include "base/alloc.h"
#include "daemon/daemon.h"
#include "daemon/limits.h"
#include "daemon/workers.h"
#include "os/clock.h"

/* A job that is back, and waits for its address's turn. */
struct finished_job {
    struct turn turn;
    struct authority *authority;
    struct job *job;
};

static void take_record(void *context, const struct record *record)
{
    struct authority *authority = context;
    int64_t work_us = store_record(authority->store, record);
    shares_owe(authority->shares, DEBT_STORE, work_us, store_recorded(authority->store));
    authority->has_recorded = true;
    if (++authority->open_records >= BATCH_MAX_RECORDS)
        authority->shares->halted = true;
}

static void return_job(struct turn *turn)
{
    struct finished_job *finished = CONTAINER_OF(turn, struct finished_job, turn);
    struct authority *authority = finished->authority;
    authority->jobs--;
    authority->has_recorded = false;
    core_job_done(authority->core, finished->job);
    shares_release(authority->shares, turn->share);
    free(finished);
}

static void queue_return(struct authority *authority, struct job *job)
{
    struct finished_job *finished = alloc_zeroed(1, sizeof *finished);
    *finished = (struct finished_job){
        .turn = {.take = return_job, .share = shares_hold(authority->shares, job->address)},
        .authority = authority,
        .job = job,
    };
    shares_add_turn(authority->shares, &finished->turn);
}

static void take_job(void *context, struct job *job)
{
    struct authority *authority = context;
    authority->jobs++;
    if (job->kind == JOB_TURN) {
        queue_return(authority, job);
        return;
    }
    shares_start_job(authority->shares, job);
    if (job->kind == JOB_QUERY)
        store_ask(authority->store, job);
    else
        workers_add(authority->daemon->workers, job);
}

/* Drawn in bulk, as each draw is a system call and every roll of a die needs one. */
static uint64_t draw_random(void *context)
{
    struct authority *authority = context;
    if (authority->random_left == 0) {
        randombytes_buf(authority->random, sizeof authority->random);
        authority->random_left = COUNT_OF(authority->random);
    }
    return authority->random[--authority->random_left];
}

static void write_log(void *context, enum log_level level, const char *event,
                      const char *const *fields)
{
    daemon_log(((struct authority *)context)->daemon, level, event, fields);
}

static struct moment now(void)
{
    return (struct moment){.ms = clock_ms(), .unix_s = time(NULL)};
}

void authority_init(struct authority *authority, struct daemon *daemon, struct store *store,
                    struct core_driver links)
{
    *authority = (struct authority){
        .daemon = daemon, .store = store, .most_gather_ms = GATHER_MS, .trim_ms = NEVER};
    links.context = authority;
    links.record = take_record;
    links.start_job = take_job;
    links.random = draw_random;
    links.log = write_log;
    authority->core = core_new(&daemon->core_config, &links, now());
}

bool authority_start(struct authority *authority, struct buf *why)
{
    if (!store_start(authority->store, authority->core, why))
        return false;
    core_restored(authority->core, now());
    return true;
}

void authority_free(struct authority *authority)
{
    store_close(authority->store);
    if (authority->core)
        core_free(authority->core);
}

static void hear_threads(struct authority *authority)
{
    struct daemon *daemon = authority->daemon;
    struct store_news news = store_poll(authority->store);
    if (news.committed) {
        authority->committing = false;
        metrics_observe(&daemon->commits, news.commit_us);
    }
    if (news.failure && !authority->failed) {
        authority->failed = true;
        log_write(daemon->log, LOG_LEVEL_ERROR, "commit_failed", LOG_FIELDS("why", news.failure));
    }
    core_drop_guests(authority->core, news.guests.ids, news.guests.count);
    shares_note_progress(authority->shares, DEBT_STORE, store_applied(authority->store));
    struct list back = workers_collect(daemon->workers);
    list_move_all(&news.answered, &back);
    LIST_EACH (struct job, job, &back, queued) {
        shares_end_job(authority->shares, job);
        queue_return(authority, job);
    }
}

void authority_tick(struct authority *authority, int64_t now_ms, bool woken)
{
    int64_t waited_ms = authority->committing ? now_ms - authority->committing_since_ms : 0;
    struct moment moment = {.ms = core_time_read(&authority->time, now_ms, waited_ms),
                            .unix_s = time(NULL)};
    authority->has_recorded = false;
    if (!authority->stopping)
        core_tick(authority->core, moment);
    if (woken)
        hear_threads(authority);
}

/* Under steady load a fast disk would be given a commit for each move or two, at several times
 * their own cost. So after a batch that many had a part in, the next is left to fill a little. */
static bool is_gathering(const struct authority *authority, int64_t now_ms)
{
    return authority->open_records > 0 && now_ms < authority->gather_until_ms;
}

static int64_t gather_ms(const struct authority *authority)
{
    int64_t earned_ms = (int64_t)authority->open_records / RECORDS_BY_GATHER_MS;
    return MAX(GATHER_MS, MIN(earned_ms, authority->most_gather_ms));
}

/* With no commit under way, every sealed message is on disk. The next batch is handed over before
 * those are written, so that the disk and the sockets work at the same time. */
static void commit_then_send(struct authority *authority, int64_t now_ms)
{
    const struct outlet *outlet = &authority->outlet;
    if (authority->committing && !authority->failed)
        return;
    if (is_gathering(authority, now_ms)) {
        outlet->release(outlet->context);
        return;
    }
    if (authority->shares->store_is_urged)
        store_hurry(authority->store);
    authority->shares->store_is_urged = false;
    if (outlet->prepare)
        outlet->prepare(outlet->context);
    authority->committing = store_submit(authority->store) && !authority->failed;
    authority->committing_since_ms = now_ms;
    if (authority->open_records >= GATHER_AFTER_RECORDS)
        authority->gather_until_ms = now_ms + gather_ms(authority);
    authority->open_records = 0;
    if (authority->committing) {
        outlet->release(outlet->context);
        outlet->seal(outlet->context);
    } else {
        outlet->seal(outlet->context);
        outlet->release(outlet->context);
    }
}

static void trim_after_rush(struct authority *authority, int64_t now_ms)
{
    if (authority->open_records >= RUSH_RECORDS) {
        authority->trim_ms = now_ms + RUSH_OVER_MS;
    } else if (now_ms >= authority->trim_ms) {
        authority->trim_ms = NEVER;
        alloc_trim();
    }
}

void authority_commit(struct authority *authority, int64_t now_ms)
{
    trim_after_rush(authority, now_ms);
    commit_then_send(authority, now_ms);
}

int64_t authority_deadline_ms(const struct authority *authority, int64_t now_ms)
{
    int64_t core_ms = core_time_to_clock(&authority->time, core_deadline_ms(authority->core));
    int64_t own_ms =
        is_gathering(authority, now_ms) ? authority->gather_until_ms : authority->trim_ms;
    return MIN(core_ms, own_ms);
}

void authority_stop(struct authority *authority)
{
    if (authority->stopping)
        return;
    authority->stopping = true;
    shares_lift_limits(authority->shares);
    core_shut_down(authority->core);
}

bool authority_is_saved(const struct authority *authority)
{
    return !authority->committing && authority->open_records == 0;
}
