#include <poll.h>
#include <semaphore.h>

#include "core/api/limits.h"
#include "daemon/workers.h"
#include "tests/support/test.h"

/* Longer than the tests may take, so a search that has this can only end by being cancelled. */
enum { ENDLESS_MS = DAY_MS };

struct chore {
    struct job job;
    sem_t started;
    bool ran;
};

static void wake(void *woken)
{
    sem_post(woken);
}

static void return_at_once(struct job *job, const struct effort *effort)
{
    (void)effort;
    CONTAINER_OF(job, struct chore, job)->ran = true;
}

/* A search runs until it expires, and a password until it is cancelled. */
static void run_until_stopped(struct job *job, const struct effort *effort)
{
    struct chore *chore = CONTAINER_OF(job, struct chore, job);
    chore->ran = true;
    sem_post(&chore->started);
    while (effort ? !effort->expired(effort->context) : !job->cancelled)
        poll(NULL, 0, 1);
}

static struct workers *start(sem_t *woken)
{
    sem_init(woken, 0, 0);
    struct buf why = {0};
    struct workers *workers =
        workers_new(&(struct workers_config){.threads = 1, .context = woken, .wake = wake}, &why);
    assert_non_null(workers);
    return workers;
}

static void occupy(struct workers *workers, struct chore *chore)
{
    chore->job.run = run_until_stopped;
    sem_init(&chore->started, 0, 0);
    workers_add(workers, &chore->job);
    sem_wait(&chore->started);
}

/* Asserts that exactly that many come back, and returns the first. */
static struct job *await_jobs(struct workers *workers, sem_t *woken, size_t count)
{
    struct job *first = NULL;
    size_t back = 0;
    while (back < count) {
        sem_wait(woken);
        struct list done = workers_collect(workers);
        first = first ? first : list_first(&done);
        back += done.count;
    }
    assert_int_equal(back, count);
    return first;
}

TEST(moves_and_quick_jobs_pass_long_searches_and_passwords)
{
    sem_t woken;
    struct workers *workers = start(&woken);
    struct chore study = {.job = {.kind = JOB_SEARCH, .within_ms = ENDLESS_MS}};
    struct chore password = {.job.kind = JOB_PASSWORD};
    occupy(workers, &study);
    occupy(workers, &password);

    struct chore quick = {.job = {.kind = JOB_SEARCH, .run = return_at_once}};
    workers_add(workers, &quick.job);
    assert_ptr_equal(await_jobs(workers, &woken, 1), &quick.job);
    assert_true(quick.ran);
    struct chore move = {.job = {.kind = JOB_SEARCH, .within_ms = 20}};
    occupy(workers, &move);
    assert_ptr_equal(await_jobs(workers, &woken, 1), &move.job);

    study.job.cancelled = true;
    password.job.cancelled = true;
    await_jobs(workers, &woken, 2);
    workers_free(workers);
}

TEST(passwords_run_one_at_a_time_and_a_cancelled_job_never_starts)
{
    sem_t woken;
    struct workers *workers = start(&woken);
    struct chore first = {.job.kind = JOB_PASSWORD};
    struct chore second = {.job = {.kind = JOB_PASSWORD, .run = return_at_once}};
    occupy(workers, &first);
    workers_add(workers, &second.job);
    second.job.cancelled = true;
    first.job.cancelled = true;
    assert_ptr_equal(await_jobs(workers, &woken, 2), &first.job);
    assert_false(second.ran);
    workers_free(workers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_quick_jobs_pass_long_searches_and_passwords),
        cmocka_unit_test(passwords_run_one_at_a_time_and_a_cancelled_job_never_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
