#include <dirent.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/sqlite/sqlite_store.h"
#include "tests/support/server.h"
#include "tests/support/stored.h"
#include "tests/support/test.h"

enum { PATH_BYTES = 2 * SERVER_PATH_BYTES, PAGE_BYTES = 4096, NOBODY = 65534 };

/* A data directory whose database holds one setting. */
struct site {
    struct server *server;
    struct stored_loop loop;
    struct store_config config;
    char file[PATH_BYTES], log[PATH_BYTES], copy[PATH_BYTES];
};

static void site_open(struct site *site)
{
    *site = (struct site){.server = server_new()};
    snprintf(site->file, sizeof site->file, "%s/bgserver.db", site->server->data);
    snprintf(site->log, sizeof site->log, "%s/bgserver.db-wal", site->server->data);
    snprintf(site->copy, sizeof site->copy, "%s/copy.db", site->server->folder);
    site->config = stored_config(&site->loop, site->server->data);
    stored_start(&site->loop, &site->config);
    store_record(site->loop.store,
                 &(struct record){.kind = RECORD_SETTING, .key = "key", .body = "7", .len = 1});
    assert_true(stored_flush(&site->loop).committed);
}

static void site_open_stopped(struct site *site)
{
    site_open(site);
    store_close(site->loop.store);
}

static size_t count_files(const char *path)
{
    DIR *directory = opendir(path);
    if (!directory)
        stop_test("cannot list %s", path);
    size_t count = 0;
    for (struct dirent *entry; (entry = readdir(directory));)
        count += entry->d_name[0] != '.';
    closedir(directory);
    return count;
}

static void assert_cannot_open(const struct store_config *config, const char *reason)
{
    struct buf why = {0};
    assert_null(sqlite_store_open(config, &why));
    assert_contains(buf_text(&why), reason);
    assert_contains(buf_text(&why), config->directory);
    buf_free(&why);
}

/* And the file at `path` is as it was. */
static void assert_refused(struct site *site, const char *path, const char *reason)
{
    struct buf before = {0};
    struct buf after = {0};
    stored_read_file(path, &before);
    assert_cannot_open(&site->config, reason);
    stored_read_file(path, &after);
    assert_int_equal(before.len, after.len);
    assert_memory_equal(buf_text(&before), buf_text(&after), before.len);
    buf_free(&before);
    buf_free(&after);
}

static void assert_mode(const char *path, mode_t mode)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO), mode);
}

TEST(the_directory_is_made_with_its_parents_and_all_is_private)
{
    umask(0);
    struct site site;
    site_open(&site);
    assert_mode(site.file, 0600);
    assert_mode(site.log, 0600);
    store_close(site.loop.store);

    char nested[PATH_BYTES];
    snprintf(nested, sizeof nested, "%s/a/b/c/", site.server->folder);
    site.config.directory = nested;
    stored_start(&site.loop, &site.config);
    assert_mode(nested, 0700);
    store_close(site.loop.store);
    server_finish(site.server);
}

TEST(a_second_store_is_refused_until_the_first_has_closed)
{
    struct site site;
    site_open(&site);
    assert_cannot_open(&site.config, "in use by another bgserver");
    store_close(site.loop.store);
    stored_start(&site.loop, &site.config);
    store_close(site.loop.store);
    server_finish(site.server);
}

TEST(a_directory_or_a_file_that_cannot_be_written_is_refused)
{
    struct site site;
    site_open_stopped(&site);
    bool is_root = geteuid() == 0; /* who may write anywhere */
    assert_int_equal(chmod(site.server->folder, 0755), 0);
    assert_int_equal(chmod(site.file, 0444), 0);
    const mode_t modes[] = {0555, 0777};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        assert_int_equal(chmod(site.server->data, modes[i]), 0);
        assert_true(!is_root || seteuid(NOBODY) == 0);
        bool only_the_owner_is_wrong = is_root && modes[i] == 0777;
        assert_refused(&site, site.file, only_the_owner_is_wrong ? "chown" : "not writable");
        assert_true(!is_root || seteuid(0) == 0);
    }
    site.config.directory = site.file;
    assert_refused(&site, site.file, "Not a directory");
    server_finish(site.server);
}

TEST(a_newer_file_is_refused_even_if_only_its_log_says_so)
{
    struct site site;
    site_open_stopped(&site);
    struct sql *newer = sql_open(site.file, SQL_READ_WRITE);
    sqlite3_db_config(sql_handle(newer), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sql_script(newer, "PRAGMA user_version = 999");
    sql_close(newer);
    assert_refused(&site, site.file, "newer bgserver");
    assert_refused(&site, site.log, "newer bgserver");

    stored_sql(site.file, "PRAGMA wal_checkpoint");
    assert_refused(&site, site.file, "its version is 999");
    assert_int_equal(count_files(site.server->data), 1);
    server_finish(site.server);
}

TEST(another_programs_file_is_refused)
{
    struct site site;
    site_open_stopped(&site);
    assert_int_equal(unlink(site.file), 0);
    stored_sql(site.file, "CREATE TABLE recipes (name)");
    assert_refused(&site, site.file, "not a bgserver database");
    const char *const texts[] = {"Dear diary, today I overwrote a database.\n", "x"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        stored_write_file(site.file, texts[i], strlen(texts[i]));
        assert_refused(&site, site.file, "damaged");
    }
    server_finish(site.server);
}

TEST(a_file_that_is_cut_short_or_has_any_page_overwritten_is_refused)
{
    struct site site;
    site_open_stopped(&site);
    struct buf sound = {0};
    struct buf damaged = {0};
    stored_read_file(site.file, &sound);
    stored_write_file(site.file, sound.data, sound.len / 2);
    assert_refused(&site, site.file, "damaged");
    for (size_t at = 0; at < sound.len; at += PAGE_BYTES) {
        buf_clear(&damaged);
        buf_add(&damaged, sound.data, sound.len);
        memset(damaged.data + at, 0xa5, PAGE_BYTES);
        stored_write_file(site.file, damaged.data, damaged.len);
        assert_refused(&site, site.file, "damaged");
    }
    buf_free(&sound);
    buf_free(&damaged);
    server_finish(site.server);
}

TEST(a_log_whose_database_is_empty_is_not_thrown_away)
{
    struct site site;
    site_open_stopped(&site);
    stored_write_file(site.file, "", 0);
    stored_write_file(site.log, "frames", strlen("frames"));
    assert_refused(&site, site.log, "damaged");
    server_finish(site.server);
}

TEST(a_backup_of_a_live_store_holds_its_journal)
{
    struct site site;
    site_open(&site);
    struct buf why = {0};
    assert_true(sqlite_store_backup(site.server->data, site.copy, &why));
    assert_mode(site.copy, 0600);
    assert_int_equal(count_files(site.server->folder), 2);
    store_close(site.loop.store);

    struct store *store = stepped_open(site.copy);
    stepped_apply(store);
    assert_int_equal(sql_number(sqlite_of(store)->sql, "SELECT body FROM settings", NULL), 7);
    store_close(store);
    server_finish(site.server);
}

static void assert_no_backup(const char *directory, const char *file, const char *reason)
{
    struct buf why = {0};
    assert_false(sqlite_store_backup(directory, file, &why));
    assert_contains(buf_text(&why), reason);
    buf_free(&why);
}

TEST(a_backup_that_fails_leaves_nothing_and_overwrites_nothing)
{
    struct site site;
    site_open_stopped(&site);
    const char *data = site.server->data;
    assert_no_backup(site.server->folder, site.copy, "No such file");
    stored_write_file(site.copy, "mine", strlen("mine"));
    assert_no_backup(data, site.copy, "exists already");
    assert_int_equal(stored_file_bytes(site.copy), strlen("mine"));
    assert_int_equal(unlink(site.copy), 0);

    struct buf bytes = {0};
    stored_read_file(site.file, &bytes);
    memset(bytes.data + bytes.len / 2, 0xa5, bytes.len / 2);
    stored_write_file(site.file, bytes.data, bytes.len);
    assert_no_backup(data, site.copy, "damaged");
    assert_int_equal(count_files(site.server->folder), 1);
    buf_free(&bytes);
    server_finish(site.server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_directory_is_made_with_its_parents_and_all_is_private),
        cmocka_unit_test(a_second_store_is_refused_until_the_first_has_closed),
        cmocka_unit_test(a_directory_or_a_file_that_cannot_be_written_is_refused),
        cmocka_unit_test(a_newer_file_is_refused_even_if_only_its_log_says_so),
        cmocka_unit_test(another_programs_file_is_refused),
        cmocka_unit_test(a_file_that_is_cut_short_or_has_any_page_overwritten_is_refused),
        cmocka_unit_test(a_log_whose_database_is_empty_is_not_thrown_away),
        cmocka_unit_test(a_backup_of_a_live_store_holds_its_journal),
        cmocka_unit_test(a_backup_that_fails_leaves_nothing_and_overwrites_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
