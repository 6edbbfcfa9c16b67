#include "tests/support/stepped.h"

#include <stdio.h>

#include "store/sqlite/tables/journal.h"
#include "tests/support/test.h"

static void ignore_wake(void *context)
{
    (void)context;
}

static void ignore_event(void *context, enum log_level level, const char *event,
                         const char *const *fields)
{
    (void)context, (void)level, (void)event, (void)fields;
}

static int64_t always_0(void *context)
{
    (void)context;
    return 0;
}

static const struct store_clock stopped_clock = {.monotonic_us = always_0, .unix_s = always_0};

static struct store *open_with(const char *path, struct store_config config,
                               const struct store_clock *clock)
{
    config.wake = config.wake ? config.wake : ignore_wake;
    config.log = config.log ? config.log : ignore_event;
    struct buf why = {0};
    struct store *store = sqlite_store_open_file(path, &config, clock, &why);
    if (!store)
        stop_test("%s", buf_text(&why));
    return store;
}

struct store *stepped_open(const char *path)
{
    return open_with(path, (struct store_config){0}, &stopped_clock);
}

static void copy_database(struct sql *from, struct sql *to)
{
    sqlite3_backup *backup = sqlite3_backup_init(sql_handle(to), "main", sql_handle(from), "main");
    assert_non_null(backup);
    assert_int_equal(sqlite3_backup_step(backup, -1), SQLITE_DONE);
    sqlite3_backup_finish(backup);
}

/* Connections share a database in memory by its name, and it lasts until the last one closes. */
static struct store *open_in_memory(struct sql *original, struct store_config config,
                                    const struct store_clock *clock)
{
    static size_t made;
    char path[64];
    snprintf(path, sizeof path, "file:/stepped-%zu?vfs=memdb", ++made);
    struct sql *first = sql_open(path, SQL_READ_WRITE);
    if (original)
        copy_database(original, first);
    struct store *store = open_with(path, config, clock);
    sql_close(first);
    return store;
}

struct store *stepped_new_with(struct store_config config, const struct store_clock *clock)
{
    return open_in_memory(NULL, config, clock);
}

struct store *stepped_new(void)
{
    return stepped_new_with((struct store_config){0}, &stopped_clock);
}

struct store *stepped_copy(const struct store *store)
{
    return open_in_memory(sqlite_of(store)->sql, sqlite_of(store)->config,
                          &sqlite_of(store)->clock);
}

struct store *stepped_crash(struct store *store)
{
    struct store *copy = stepped_copy(store);
    store_close(store);
    return copy;
}

struct store *stepped_reopen(struct store *store)
{
    struct store_config config = sqlite_of(store)->config;
    struct store_clock clock = sqlite_of(store)->clock;
    struct sql *closed = sql_open(sqlite_of(store)->path, SQL_READ_ONLY);
    store_close(store);
    store = open_in_memory(closed, config, &clock);
    sql_close(closed);
    return store;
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
        assert_true(writer_step(sqlite_of(store)->writer));
}

void stepped_apply(struct store *store)
{
    store_hurry(store);
    store_submit(store);
    while (writer_step(sqlite_of(store)->writer))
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
        bool wrote = writer_step(sqlite_of(store)->writer);
        assert_true(reader_step(sqlite_of(store)->reader) || wrote);
    }
    *query = job.query;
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
