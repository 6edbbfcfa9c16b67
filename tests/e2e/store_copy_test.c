/* bgserver --copy-to-postgres. What it has copied is then served by a core in this process. */
#include <stdio.h>
#include <time.h>

#include "tests/support/database.h"
#include "tests/support/fixture.h"
#include "tests/support/scene.h"
#include "tests/support/stored.h"

#define NEW_TOURNAMENT "{'type':'tournament_create','game':'tictactoe','format':'round-robin'}"
#define COUNT_TABLES "SELECT count(*) FROM pg_tables WHERE schemaname = 'bgserver'"

/* The names, sizes, times and sums of the files in the server's folder, where TMPDIR is too. */
static void list_files(const struct server *server, struct buf *listing)
{
    struct child *find = child_start((struct child_options){
        .argv = WORDS("find", server->folder, "-mindepth", "1", "-printf", "%p %s %T@\\n", "-type",
                      "f", "-exec", "cksum", "{}", ";", "-o", "-true")});
    child_expect_exit(find, 0);
    buf_add_text(listing, buf_text(&find->output.received));
    child_free(find);
}

/* Expects those words from a success on standard output, or from a failure on standard error. */
static void copy(const struct server *server, const char *conninfo, int status, const char *words)
{
    struct buf before = {0}, after = {0}, temporary = {0};
    buf_printf(&temporary, "TMPDIR=%s", server->folder);
    list_files(server, &before);
    struct child *child = child_start((struct child_options){
        .argv = WORDS("bgserver", "--data", server->data, "--copy-to-postgres", conninfo),
        .env = WORDS(temporary.data)});
    child_expect_exit(child, status);
    assert_contains(status == 0 ? buf_text(&child->output.received) : child_errors(child), words);
    assert_lacks(child_errors(child), "hunter2");
    child_free(child);
    list_files(server, &after);
    assert_string_equal(buf_text(&after), buf_text(&before));
    buf_free(&before);
    buf_free(&after);
    buf_free(&temporary);
}

static struct stage *serve_copy(void)
{
    struct stage *stage = stage_open_on(stepped_lead(), 1);
    stage_move_calendar(stage, time(NULL) - stage->now.unix_s);
    return stage;
}

/* A table that SQLite gains fails here until it is copied, or named as its own. */
static void assert_same_counts(const char *path)
{
    struct store *original = stepped_open(path);
    struct sql *sql = sqlite_of(original)->sql;
    applier_catch_up(sqlite_of(original)->applier, APPLY_FOLDED);
    sqlite3_stmt *counts = sql_query(
        sql,
        "SELECT 'SELECT count(*) FROM ' || name FROM sqlite_master WHERE type = 'table'"
        " AND name NOT IN ('journal', 'progress', 'room_blocks') AND name NOT LIKE 'round_index%'",
        NULL);
    size_t tables = 0;
    for (; sql_next(sql, counts); tables++)
        assert_int_equal(database_sql(sql_text_at(counts, 0)),
                         back_end_sqlite.sql(original, sql_text_at(counts, 0)));
    assert_true(tables >= 15);
    store_close(original);
}

static void check_served(const char *file)
{
    struct stage *stage = serve_copy();
    assert_true(core_appoint_operator(stage->core, "ada"));
    fixture_check_as_ada(file, stage_connect(stage, STAGE_ADDRESS));
    assert_int_equal(database_sql("SELECT count(*) FROM set_aside"), 0);
    stage_restart(stage, 0);
    stage->store = stepped_reopen(stage->store);
    fixture_check_learner(stage->store);
    stage_close(stage);
}

static void check_fixture(const char *file)
{
    struct server *server = server_new();
    struct buf path = {0};
    fixture_install(file, server, &path);
    copy(server, database_reset(), 0, "Copied to PostgreSQL. Players: 3.");
    assert_true(stored_sql(path.data, "SELECT count(*) FROM journal") > 0);
    assert_same_counts(path.data);
    check_served(file);
    buf_free(&path);
    server_finish(server);
}

TEST(the_database_of_each_version_is_copied_whole)
{
    fixture_check_each(check_fixture);
}

/* It holds what version_2.db does. */
TEST(the_first_schema_on_postgresql_opens_whole)
{
    struct buf script = {0};
    stored_read_file("tests/fixtures/postgres_1.sql", &script);
    database_sql_at(database_reset(), script.data);
    buf_free(&script);
    check_served("tests/fixtures/version_2.db");
}

TEST(a_guest_plays_on_with_a_token_from_a_server_that_was_killed)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_login(server->port, "ada");
    const char *room = scene_room(ada, TICTACTOE);
    scene_bot(ada, room, 2);
    peer_ok(ada, "{'type':'move','room':'%s','move':'b2'}", room);
    peer_await(ada, "{'type':'state','move_count':2}");
    const char *cup = json_get_string(peer_ok(ada, NEW_TOURNAMENT), "tournament", "");
    peer_ok(ada, "{'type':'tournament_join','tournament':'%s'}", cup);
    copy(server, database_reset(), 1, "is in use; stop its bgserver first");
    server_kill(server);
    copy(server, database_conninfo(), 0, "Open rooms: 1.");

    struct stage *stage = serve_copy();
    struct peer *again = scene_resume(stage, ada);
    scene_play(stage, room, "*");
    assert_latest(again, "state", "{'move_count':4}");
    assert_message(peer_ok(again, "{'type':'tournament','tournament':'%s'}", cup),
                   "{'standings':[{'name':'ada'}]}");
    peer_ok(again, NEW_TOURNAMENT);
    stage_close(stage);
    peer_close(ada);
    server_finish(server);
}

static struct server *server_with_fixture(struct buf *path)
{
    struct server *server = server_new();
    fixture_install("tests/fixtures/version_1.db", server, path);
    return server;
}

TEST(a_database_that_is_in_use_or_newer_or_has_data_is_refused)
{
    struct buf path = {0};
    struct server *server = server_with_fixture(&path);
    const char *conninfo = database_reset();
    struct contender *node = contender_new(conninfo, "node", LONG_TERM_MS);
    contender_win(node);
    copy(server, conninfo, 1, "stop every node first");
    contender_ask(node, lease_resign);
    database_sql("UPDATE lease SET version = version + 1");
    copy(server, conninfo, 1, "written by a newer bgserver");
    database_sql("UPDATE lease SET version = version - 1");
    copy(server, conninfo, 0, "Copied");
    copy(server, conninfo, 1, "has bgserver's data already");
    contender_free(node);
    buf_free(&path);
    server_finish(server);
}

TEST(a_copy_that_fails_late_leaves_nothing)
{
    struct buf path = {0};
    struct server *server = server_with_fixture(&path);
    stored_sql(path.data, "UPDATE learners SET last_round = 'not a number'");
    copy(server, database_reset(), 1, "cannot copy to PostgreSQL");
    assert_int_equal(database_sql(COUNT_TABLES), 0);
    buf_free(&path);
    server_finish(server);
}

TEST(a_wrong_directory_or_password_is_explained)
{
    struct server *server = server_new();
    struct buf path = {0}, wrong = {0};
    buf_printf(&wrong, "%s password=hunter2", database_reset());
    copy(server, wrong.data, 1, "cannot open the data directory");
    fixture_install("tests/fixtures/version_1.db", server, &path);
    copy(server, wrong.data, 1, "password authentication failed");
    copy(server, "hunter2", 1, "connection string cannot be read");
    stored_write_file(path.data, "junk", strlen("junk"));
    copy(server, database_conninfo(), 1, "the file is damaged");
    assert_int_equal(remove(path.data), 0);
    copy(server, database_conninfo(), 1, "there is no database in");
    assert_int_equal(database_sql(COUNT_TABLES), 0);
    buf_free(&path);
    buf_free(&wrong);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_database_of_each_version_is_copied_whole),
        cmocka_unit_test(the_first_schema_on_postgresql_opens_whole),
        cmocka_unit_test(a_guest_plays_on_with_a_token_from_a_server_that_was_killed),
        cmocka_unit_test(a_database_that_is_in_use_or_newer_or_has_data_is_refused),
        cmocka_unit_test(a_copy_that_fails_late_leaves_nothing),
        cmocka_unit_test(a_wrong_directory_or_password_is_explained),
    };
    return back_end_run_on_postgres(tests);
}
