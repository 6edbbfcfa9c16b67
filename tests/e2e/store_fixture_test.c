/* Every build opens the database of every released version whole. tests/fixtures/make_fixture.c
 * makes them. */
#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>

#include "store/sqlite/file/directory.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/stored.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

static void install(const char *file, const struct server *server, struct buf *path)
{
    struct buf bytes = {0};
    stored_read_file(file, &bytes);
    assert_int_equal(mkdir(server->data, S_IRWXU), 0);
    directory_database(server->data, path);
    stored_write_file(buf_text(path), bytes.data, bytes.len);
    buf_free(&bytes);
}

/* A reply may have gained fields since. */
static void check_replies(const char *file, struct peer *ada)
{
    struct buf path = {0};
    struct buf lines = {0};
    buf_printf(&path, "%.*s.jsonl", (int)(strlen(file) - strlen(".db")), file);
    stored_read_file(buf_text(&path), &lines);
    assert_true(lines.len > 0);
    for (char *rest = lines.data; rest && *rest;) {
        const cJSON *reply = peer_ok(ada, "%s", strsep(&rest, "\n"));
        assert_message(reply, "%s", strsep(&rest, "\n"));
    }
    buf_free(&path);
    buf_free(&lines);
}

/* Returns how many moves it made. */
static size_t play_on(struct peer *peer, const cJSON *login)
{
    size_t moves = 0;
    for (const cJSON *room = json_first(login, "rooms"); room; room = room->next) {
        const cJSON *state = peer_await(peer, "{'type':'state','room':'%s'}", room->valuestring);
        const cJSON *move = json_first(state, "legal");
        if (!move)
            continue;
        peer_ok(peer, "{'type':'move','room':'%s','move':'%s'}", room->valuestring,
                move->valuestring);
        moves++;
    }
    return moves;
}

/* With the rounds gone it can know only what was saved. */
static void check_learner(const char *path)
{
    struct store *store = stepped_open(path);
    sql_script(sqlite_of(store)->sql, "DELETE FROM rounds");
    struct query learner = {.kind = QUERY_LEARNER,
                            .learner.position.variant = variants_named("tictactoe")};
    assert_true(stepped_count(store, learner) >= 20);
    store_close(store);
}

static void check_fixture(const char *file)
{
    struct server *server = server_new();
    struct buf path = {0};
    install(file, server, &path);
    server_launch(server, WORDS("--operator", "ada"));
    struct peer *ada = peer_connect(server->port);
    const cJSON *login =
        peer_ok(ada, "{'type':'login','name':'ada','password':'fixture password'}");
    check_replies(file, ada);
    assert_true(play_on(ada, login) >= 5);
    peer_close(ada);
    server_stop(server);

    assert_int_equal(stored_sql(buf_text(&path), "SELECT count(*) FROM set_aside"), 0);
    check_learner(buf_text(&path));
    buf_free(&path);
    server_finish(server);
}

TEST(the_database_of_each_version_opens_whole)
{
    glob_t found;
    assert_int_equal(glob("tests/fixtures/version_*.db", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check_fixture(found.gl_pathv[i]);
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_database_of_each_version_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
