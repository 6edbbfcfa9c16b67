#include "daemon/workers.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/alloc.h"
#include "core/api/limits.h"
#include "daemon/limits.h"
#include "daemon/schedule.h"
#include "net/transport/alarm.h"

/* Enough to give way to the loop, and not so much that a busy machine starves a search. */
enum { NICENESS = 10 };

enum lane_name { LANE_QUICK, LANE_MOVES, LANE_STUDIES, LANE_PASSWORDS, LANE_COUNT };

struct lane {
    struct schedule schedule;
    pthread_cond_t has_work;
    int niceness;
};

struct worker {
    struct workers *all;
    struct lane *lane;
    pthread_t thread;
    struct ticket *ticket;
    _Atomic int64_t stop_us; /* read without the lock */
};

struct workers {
    struct workers_config config;
    pthread_mutex_t lock; /* for all below */
    struct lane lanes[LANE_COUNT];
    struct worker crew[2 * MAX_WORKERS + LANE_COUNT];
    size_t crew_count;
    struct list done;
    bool closing;
};

static void update_stops(struct workers *workers, const struct lane *lane)
{
    for (size_t i = 0; i < workers->crew_count; i++) {
        struct worker *worker = &workers->crew[i];
        if (worker->lane == lane && worker->ticket)
            worker->stop_us = schedule_stop_us(&lane->schedule, worker->ticket);
    }
}

static bool is_out_of_time(void *context)
{
    const struct worker *worker = context;
    return worker->ticket->job->cancelled || clock_us() >= worker->stop_us;
}

/* NULL when it is time to exit. */
static struct job *await_job(struct worker *worker)
{
    struct workers *workers = worker->all;
    struct lane *lane = worker->lane;
    pthread_mutex_lock(&workers->lock);
    while (!(worker->ticket = schedule_start(&lane->schedule, clock_us())) && !workers->closing)
        pthread_cond_wait(&lane->has_work, &workers->lock);
    update_stops(workers, lane);
    pthread_mutex_unlock(&workers->lock);
    return worker->ticket ? worker->ticket->job : NULL;
}

static void hand_back(struct worker *worker, struct job *job)
{
    struct workers *workers = worker->all;
    pthread_mutex_lock(&workers->lock);
    schedule_finish(&worker->lane->schedule, worker->ticket, clock_us());
    worker->ticket = NULL;
    update_stops(workers, worker->lane);
    list_append(&workers->done, &job->queued, job);
    bool is_first = workers->done.count == 1;
    pthread_mutex_unlock(&workers->lock);
    if (is_first)
        workers->config.wake(workers->config.context);
}

static void *work(void *context)
{
    struct worker *worker = context;
    id_t thread = (id_t)gettid();
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + worker->lane->niceness);
    struct effort effort = {
        .workspace = workspace_new(),
        .expired = is_out_of_time,
        .context = worker,
    };
    for (struct job *job; (job = await_job(worker));) {
        if (!job->cancelled)
            job->run(job, job->kind == JOB_SEARCH ? &effort : NULL);
        hand_back(worker, job);
    }
    workspace_free(effort.workspace);
    return NULL;
}

/* Returns 0, or the error. */
static int staff(struct workers *workers, struct lane *lane)
{
    int error = 0;
    pthread_mutex_lock(&workers->lock);
    for (size_t i = 0; i < lane->schedule.threads && !error; i++) {
        struct worker *worker = &workers->crew[workers->crew_count];
        worker->all = workers;
        worker->lane = lane;
        error = pthread_create(&worker->thread, NULL, work, worker);
        if (!error)
            workers->crew_count++;
    }
    pthread_mutex_unlock(&workers->lock);
    return error;
}

struct workers *workers_new(const struct workers_config *config, struct buf *why)
{
    struct workers *workers = alloc_zeroed(1, sizeof *workers);
    workers->config = *config;
    pthread_mutex_init(&workers->lock, NULL);
    const size_t threads[LANE_COUNT] = {
        [LANE_QUICK] = 1,
        [LANE_MOVES] = config->threads,
        [LANE_STUDIES] = (config->threads + 1) / 2,
        [LANE_PASSWORDS] = 1,
    };
    int error = 0;
    for (size_t name = 0; name < LANE_COUNT; name++) {
        struct lane *lane = &workers->lanes[name];
        lane->schedule.threads = threads[name];
        lane->niceness = name == LANE_QUICK ? 0 : NICENESS;
        pthread_cond_init(&lane->has_work, NULL);
        error = error ? error : staff(workers, lane);
    }
    if (!error)
        return workers;
    buf_printf(why, "cannot start the workers: %s", strerror(error));
    workers_free(workers);
    return NULL;
}

void workers_free(struct workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    for (size_t name = 0; name < LANE_COUNT; name++)
        pthread_cond_broadcast(&workers->lanes[name].has_work);
    pthread_mutex_unlock(&workers->lock);

    for (size_t i = 0; i < workers->crew_count; i++)
        pthread_join(workers->crew[i].thread, NULL);
    for (size_t name = 0; name < LANE_COUNT; name++) {
        schedule_free(&workers->lanes[name].schedule);
        pthread_cond_destroy(&workers->lanes[name].has_work);
    }
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

static enum lane_name choose_lane(const struct job *job)
{
    if (job->kind == JOB_PASSWORD)
        return LANE_PASSWORDS;
    if (job->within_ms == 0)
        return LANE_QUICK;
    return job->within_ms <= BOT_THINK_MS ? LANE_MOVES : LANE_STUDIES;
}

void workers_add(struct workers *workers, struct job *job)
{
    struct lane *lane = &workers->lanes[choose_lane(job)];
    pthread_mutex_lock(&workers->lock);
    schedule_add(&lane->schedule, job, clock_us());
    update_stops(workers, lane);
    pthread_mutex_unlock(&workers->lock);
    pthread_cond_signal(&lane->has_work);
}

struct list workers_collect(struct workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    struct list done = workers->done;
    workers->done = (struct list){0};
    pthread_mutex_unlock(&workers->lock);
    return done;
}
