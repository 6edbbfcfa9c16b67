#include "tests/support/stepped.h"

#include "store/sqlite/tables/journal.h"
#include "tests/support/ignore_log.h"
#include "tests/support/test.h"

static void ignore_wake(void *context)
{
    (void)context;
}

static int64_t always_0(void *context)
{
    (void)context;
    return 0;
}

static const struct store_clock stopped_clock = {.monotonic_us = always_0, .unix_s = always_0};

static struct store_config completed(struct store_config config)
{
    config.wake = config.wake ? config.wake : ignore_wake;
    config.log = config.log ? config.log : ignore_log;
    return config;
}

struct store *stepped_open(const char *path)
{
    return back_end_sqlite_open(path, completed((struct store_config){0}), &stopped_clock);
}

struct store *stepped_new_with(struct store_config config, const struct store_clock *clock)
{
    config = completed(config);
    return back_end()->open(&config, clock);
}

struct store *stepped_new(void)
{
    return stepped_new_with((struct store_config){0}, &stopped_clock);
}

struct store *stepped_lead(void)
{
    struct store_config config = completed((struct store_config){0});
    return back_end_postgres_lead(&config, &stopped_clock);
}

struct store *stepped_crash(struct store *store)
{
    return back_end()->crash(store);
}

struct store *stepped_reopen(struct store *store)
{
    return back_end()->reopen(store);
}

bool stepped_write(struct store *store)
{
    return back_end()->step_writer(store);
}

bool stepped_read(struct store *store)
{
    return reader_step(back_end()->reader(store));
}

int64_t stepped_sql(struct store *store, const char *format, ...)
{
    struct buf statement = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&statement, format, arguments);
    va_end(arguments);
    int64_t number = back_end()->sql(store, statement.data);
    buf_free(&statement);
    return number;
}

void stepped_record(struct store *store, struct buf *batch)
{
    struct journal_cursor cursor = {.batch = *batch, .batch_end = (int64_t)batch->len};
    for (struct journal_entry entry; cursor.position < cursor.batch_end;) {
        assert_true(journal_cut(&cursor, &entry));
        struct record record = {
            .kind = entry.kind, .key = entry.key, .body = entry.body, .len = entry.len};
        store_record(store, &record);
    }
    buf_free(batch);
}

static struct store_news poll_soundly(struct store *store)
{
    struct store_news news = store_poll(store);
    if (news.failure)
        stop_test("%s", news.failure);
    return news;
}

void stepped_commit(struct store *store, struct buf *batch)
{
    stepped_record(store, batch);
    for (bool waiting = store_submit(store); waiting; waiting = !poll_soundly(store).committed)
        assert_true(stepped_write(store));
}

void stepped_apply(struct store *store)
{
    store_hurry(store);
    store_submit(store);
    while (stepped_write(store))
        continue;
    poll_soundly(store);
    assert_int_equal(store_applied(store), store_recorded(store));
}

void stepped_ask(struct store *store, struct query *query)
{
    struct job job = {.kind = JOB_QUERY, .query = *query};
    store_ask(store, &job);
    store_submit(store);
    while (poll_soundly(store).answered.count == 0) {
        bool wrote = stepped_write(store);
        assert_true(stepped_read(store) || wrote);
    }
    *query = job.query;
}

void stepped_run_job(struct store *store, struct job *job, uint64_t nodes)
{
    if (job->kind == JOB_QUERY) {
        stepped_ask(store, &job->query);
        return;
    }
    struct effort effort = {.workspace = workspace_new(), .nodes = nodes};
    job->run(job, &effort);
    workspace_free(effort.workspace);
}

struct query stepped_answer(struct store *store, struct query query)
{
    stepped_ask(store, &query);
    assert_false(query.failed);
    return query;
}

bool stepped_finds(struct store *store, struct query query)
{
    query = stepped_answer(store, query);
    bool found = query.kind == QUERY_PLAYER ? query.player.found : query.round.found != NULL;
    query_free(&query);
    return found;
}

int64_t stepped_count(struct store *store, struct query query)
{
    query = stepped_answer(store, query);
    query_free(&query);
    return query.kind == QUERY_STATS ? query.stats.rounds : query.learner.studied;
}
