#include "tests/support/stored.h"

#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

#include "store/sqlite/sqlite_store.h"
#include "tests/support/stream.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

static int keep_number(void *number, int count, char **values, char **names)
{
    (void)count, (void)names;
    *(int64_t *)number = values[0] ? strtoll(values[0], NULL, 10) : 0;
    return 0;
}

int64_t stored_sql(const char *path, const char *script)
{
    sqlite3 *handle = NULL;
    int64_t number = 0;
    assert_int_equal(sqlite3_open(path, &handle), SQLITE_OK);
    sqlite3_busy_timeout(handle, PATIENCE_MS);
    if (sqlite3_exec(handle, script, keep_number, &number, NULL) != SQLITE_OK)
        stop_test("%s: %s", script, sqlite3_errmsg(handle));
    sqlite3_close(handle);
    return number;
}

void stored_read_file(const char *path, struct buf *bytes)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        stop_test("cannot read %s", path);
    buf_clear(bytes);
    char block[BUFSIZ];
    for (size_t len; (len = fread(block, 1, sizeof block, file)) > 0;)
        buf_add(bytes, block, len);
    fclose(file);
}

void stored_write_file(const char *path, const void *bytes, size_t len)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        stop_test("cannot write %s", path);
    assert_int_equal(fwrite(bytes, 1, len, file), len);
    assert_int_equal(fclose(file), 0);
}

int64_t stored_file_bytes(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

static void wake(void *context)
{
    struct stored_loop *loop = context;
    loop->wakes++;
    sem_post(&loop->woken);
}

static void count_log(void *context, enum log_level level, const char *event,
                      const char *const *fields)
{
    (void)level, (void)event, (void)fields;
    struct stored_loop *loop = context;
    loop->logs++;
}

struct store_config stored_config(struct stored_loop *loop, const char *directory)
{
    loop->wakes = loop->logs = 0;
    sem_init(&loop->woken, 0, 0);
    return (struct store_config){
        .directory = directory, .context = loop, .wake = wake, .log = count_log};
}

void stored_start(struct stored_loop *loop, const struct store_config *config)
{
    struct buf why = {0};
    loop->store = back_end() == &back_end_sqlite
                      ? sqlite_store_open(config, &why)
                      : back_end_postgres_lead(config, &store_system_clock);
    if (!loop->store || !back_end()->start_threads(loop->store, &why))
        stop_test("%s", buf_text(&why));
}

struct store_news stored_await(struct stored_loop *loop)
{
    struct timespec deadline = {.tv_sec = time(NULL) + PATIENCE_MS / 1000};
    if (sem_timedwait(&loop->woken, &deadline) != 0)
        stop_test("the store has said nothing");
    return store_poll(loop->store);
}

struct store_news stored_flush(struct stored_loop *loop)
{
    assert_true(store_submit(loop->store));
    for (;;) {
        struct store_news news = stored_await(loop);
        if (news.committed || news.failure)
            return news;
    }
}

void stored_ask(struct stored_loop *loop, struct job *job)
{
    store_ask(loop->store, job);
    bool uncommitted = store_submit(loop->store);
    struct store_news news;
    do {
        news = stored_await(loop);
        uncommitted = uncommitted && !news.committed && !news.failure;
    } while (news.answered.count == 0);
    assert_false(uncommitted);
    assert_ptr_equal(list_first(&news.answered), job);
    list_remove(&news.answered, &job->queued);
}

void stored_record_rounds(struct stored_loop *loop, size_t count)
{
    struct buf batch = {0};
    for (size_t i = 0; i < count; i++) {
        struct past_round round = records_round("room", ++loop->rounds, 1, 2);
        records_add_round(&batch, &round, RECORDS_X_WINS);
    }
    stepped_record(loop->store, &batch);
}

int64_t stored_count(struct stored_loop *loop, enum query_kind kind)
{
    struct variant variant = variants_named("tictactoe");
    struct query stats = {.kind = QUERY_STATS, .stats = {.variant = variant}};
    struct query learner = {.kind = QUERY_LEARNER, .learner.position.variant = variant};
    struct job job = {.query = kind == QUERY_STATS ? stats : learner};
    stored_ask(loop, &job);
    assert_false(job.query.failed);
    query_free(&job.query);
    return kind == QUERY_STATS ? job.query.stats.rounds : job.query.learner.studied;
}
