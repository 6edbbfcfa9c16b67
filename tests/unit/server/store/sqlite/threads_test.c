#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "store/sqlite/file/file.h"
#include "store/sqlite/file/tuning.h"
#include "store/sqlite/sqlite_store.h"
#include "tests/support/server.h"
#include "tests/support/stored.h"
#include "tests/support/test.h"

enum { PAGE_BYTES = 4096 };

struct site {
    struct server *folder;
    struct stored_loop loop;
    char path[2 * SERVER_PATH_BYTES];
};

static void site_start(struct site *site)
{
    struct store_config config = stored_config(&site->loop, site->folder->data);
    stored_start(&site->loop, &config);
}

static void site_open(struct site *site)
{
    *site = (struct site){.folder = server_new()};
    snprintf(site->path, sizeof site->path, "%s/bgserver.db", site->folder->data);
    site_start(site);
}

static void site_close(struct site *site)
{
    store_close(site->loop.store);
    server_finish(site->folder);
}

TEST(a_committed_batch_is_in_the_file_and_an_open_one_is_dropped)
{
    struct site site;
    site_open(&site);
    stored_record_rounds(&site.loop, 3);
    assert_true(store_submit(site.loop.store));
    stored_record_rounds(&site.loop, 4);
    assert_true(stored_flush(&site.loop).committed);
    assert_int_equal(stored_sql(site.path, "SELECT count(*) FROM journal"), 1);
    store_close(site.loop.store);

    assert_int_equal(stored_sql(site.path, "SELECT count(*) FROM journal"), 0);
    site_start(&site);
    assert_int_equal(stored_count(&site.loop, QUERY_STATS), 3);
    site_close(&site);
}

TEST(a_hurried_store_applies_and_wakes_the_loop)
{
    struct site site;
    site_open(&site);
    struct store *store = site.loop.store;
    for (int64_t pass = 1; pass <= 3; pass++) {
        stored_record_rounds(&site.loop, 1);
        int64_t mark = store_recorded(store);
        assert_true(stored_flush(&site.loop).committed);
        assert_true(store_applied(store) < mark);
        store_hurry(store);
        assert_false(store_submit(store));
        while (store_applied(store) < mark)
            stored_await(&site.loop);
        assert_int_equal(store_applied(store), store_recorded(store));
        assert_int_equal(stored_sql(site.path, "SELECT count(*) FROM rounds"), pass);
    }
    site_close(&site);
}

TEST(a_learner_catches_up_on_a_backlog_and_is_saved_at_the_close)
{
    struct site site;
    site_open(&site);
    stored_record_rounds(&site.loop, 3000);
    for (int64_t before = 0; before < site.loop.rounds;) {
        int64_t studied = stored_count(&site.loop, QUERY_LEARNER);
        assert_in_range(studied, before + 1, site.loop.rounds);
        before = studied;
    }
    stored_record_rounds(&site.loop, 1);
    stored_count(&site.loop, QUERY_LEARNER);
    store_close(site.loop.store);

    stored_sql(site.path, "DELETE FROM rounds");
    site_start(&site);
    assert_int_equal(stored_count(&site.loop, QUERY_LEARNER), site.loop.rounds);
    site_close(&site);
}

TEST(the_journal_and_the_log_stay_bounded_under_constant_load)
{
    enum { BODY_BYTES = 64 * KIB, BATCH_BYTES = MIB, BATCHES = 100 };
    struct site site;
    site_open(&site);
    char *body = memset(alloc_zeroed(BODY_BYTES, 1), 'r', BODY_BYTES);
    struct record room = {.kind = RECORD_ROOM, .key = "room", .body = body, .len = BODY_BYTES};
    char log[sizeof site.path + sizeof "-wal"];
    snprintf(log, sizeof log, "%s-wal", site.path);
    for (size_t i = 0; i < BATCHES; i++) {
        for (size_t bytes = 0; bytes < BATCH_BYTES; bytes += BODY_BYTES)
            store_record(site.loop.store, &room);
        assert_true(stored_flush(&site.loop).committed);
        assert_true(stored_file_bytes(site.path) < JOURNAL_SLACK_BYTES + 8 * BATCH_BYTES);
        assert_true(stored_file_bytes(log) < WAL_MAX_PAGES * PAGE_BYTES + 4 * BATCH_BYTES);
    }
    free(body);
    site_close(&site);
}

static size_t count_descriptors(const char *path, int access_mode)
{
    enum { MAX_DESCRIPTOR = 256 };
    struct stat file, opened;
    assert_int_equal(stat(path, &file), 0);
    size_t count = 0;
    for (int fd = 0; fd < MAX_DESCRIPTOR; fd++)
        count += fstat(fd, &opened) == 0 && opened.st_dev == file.st_dev &&
                 opened.st_ino == file.st_ino && (fcntl(fd, F_GETFL) & O_ACCMODE) == access_mode;
    return count;
}

/* A checkpoint writes to the database, so a connection that cannot do so makes none. */
TEST(through_checkpoints_queries_and_backups_only_one_connection_can_write_to_the_file)
{
    struct site site;
    site_open(&site);
    for (int backups = 0; stored_file_bytes(site.path) < MIB; backups++) {
        stored_record_rounds(&site.loop, 5000);
        assert_int_equal(stored_count(&site.loop, QUERY_STATS), site.loop.rounds);
        struct buf copy = {0}, why = {0};
        buf_printf(&copy, "%s/%d.db", site.folder->folder, backups);
        assert_true(sqlite_store_backup(site.folder->data, buf_text(&copy), &why));
        assert_int_equal(stored_sql(buf_text(&copy), "SELECT count(*) FROM rounds"),
                         site.loop.rounds);
        buf_free(&copy);
        assert_int_equal(count_descriptors(site.path, O_RDWR), 1);
    }
    site_close(&site);
}

TEST(no_other_connection_can_write_or_checkpoint_even_as_the_last_to_close)
{
    struct site site;
    site_open(&site);
    stored_record_rounds(&site.loop, 1);
    assert_true(stored_flush(&site.loop).committed);
    int64_t bytes = stored_file_bytes(site.path);

    struct sql *other = file_connect(site.path);
    store_close(site.loop.store);
    assert_int_not_equal(sqlite3_wal_checkpoint(sql_handle(other), "main"), SQLITE_OK);
    assert_int_equal(sqlite3_exec(sql_handle(other), "DELETE FROM rounds", NULL, NULL, NULL),
                     SQLITE_READONLY);
    assert_int_equal(sql_number(other, "SELECT count(*) FROM rounds", NULL), 1);
    file_close(other);
    assert_int_equal(stored_file_bytes(site.path), bytes); /* all is still in the log */
    server_finish(site.folder);
}

static void limit_file_bytes(rlim_t bytes)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = MIN(bytes, limit.rlim_max);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

TEST(a_full_disk_is_a_failure_and_the_next_start_has_all_that_was_committed)
{
    enum { BATCH_ROUNDS = 100 };
    struct site site;
    site_open(&site);
    limit_file_bytes(MIB);
    int64_t committed = 0;
    struct store_news news = {0};
    while (!news.failure && site.loop.rounds < MIB) {
        stored_record_rounds(&site.loop, BATCH_ROUNDS);
        news = stored_flush(&site.loop);
        committed += news.committed ? BATCH_ROUNDS : 0;
    }
    assert_contains(news.failure, site.path);
    struct job job = {.query.kind = QUERY_PLAYER};
    stored_ask(&site.loop, &job);
    assert_true(job.query.failed);
    store_close(site.loop.store);

    limit_file_bytes(RLIM_INFINITY);
    site_start(&site);
    assert_true(committed > 0);
    assert_int_equal(stored_count(&site.loop, QUERY_STATS), committed);
    site_close(&site);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_committed_batch_is_in_the_file_and_an_open_one_is_dropped),
        cmocka_unit_test(a_hurried_store_applies_and_wakes_the_loop),
        cmocka_unit_test(a_learner_catches_up_on_a_backlog_and_is_saved_at_the_close),
        cmocka_unit_test(the_journal_and_the_log_stay_bounded_under_constant_load),
        cmocka_unit_test(
            through_checkpoints_queries_and_backups_only_one_connection_can_write_to_the_file),
        cmocka_unit_test(no_other_connection_can_write_or_checkpoint_even_as_the_last_to_close),
        cmocka_unit_test(a_full_disk_is_a_failure_and_the_next_start_has_all_that_was_committed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
