/* The real server, with a data directory that it must refuse or that fills up. */
#include <inttypes.h>
#include <stdio.h>
#include <sys/resource.h>

#include "base/text.h"
#include "store/sqlite/file/tuning.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/stored.h"
#include "tests/support/test.h"

enum { PATH_BYTES = 2 * SERVER_PATH_BYTES, FULL_DISK_BYTES = 512 * KIB };

static void assert_refuses(const char *data, const char *reason)
{
    struct child *child = child_start((struct child_options){
        .argv = WORDS("bgserver", "--listen", "127.0.0.1:0", "--data", data)});
    child_expect_exit(child, 1);
    assert_contains(child_errors(child), reason);
    assert_lacks(buf_text(&child->output.received), "listening");
    child_free(child);
}

static void name_database(const struct server *server, char path[PATH_BYTES])
{
    snprintf(path, PATH_BYTES, "%s/bgserver.db", server->data);
}

TEST(a_second_server_is_refused_and_the_first_goes_on)
{
    struct server *server = server_start(NULL);
    assert_refuses(server->data, "in use by another bgserver");
    peer_close(peer_login(server->port, "ada"));
    server_finish(server);
}

TEST(a_directory_that_cannot_be_made_is_refused)
{
    assert_refuses("/dev/null/data", "cannot create the data directory /dev/null/data");
}

static void check_damage(const char *script, const char *reason)
{
    struct server *server = server_start(NULL);
    peer_close(peer_login(server->port, "ada"));
    server_stop(server);
    char path[PATH_BYTES];
    name_database(server, path);
    stored_sql(path, script);

    struct buf before = {0};
    struct buf after = {0};
    stored_read_file(path, &before);
    assert_refuses(server->data, reason);
    stored_read_file(path, &after);
    assert_true(before.len == after.len && memcmp(before.data, after.data, after.len) == 0);
    buf_free(&before);
    buf_free(&after);
    server_finish(server);
}

TEST(a_newer_foreign_or_damaged_file_is_refused_and_left_as_it_was)
{
    check_damage("PRAGMA user_version = 999", "newer bgserver");
    check_damage("PRAGMA application_id = 1", "not a bgserver database");
    check_damage("DELETE FROM progress", "damaged");
    check_damage("DROP TABLE rooms", "no such table");
    check_damage("INSERT INTO journal SELECT folded + 5, 'torn' || char(10) FROM progress",
                 "damaged");
}

static void shrink_the_disk(void)
{
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){FULL_DISK_BYTES, FULL_DISK_BYTES});
}

static const cJSON *reply_or_end(struct peer *peer)
{
    const cJSON *message;
    do
        message = peer_next(peer);
    while (message && !json_get(message, "id"));
    return message;
}

/* Plays both sides of a board that takes longer to fill than the disk. */
static int play_until_the_end(struct peer *peer, const char *room)
{
    for (int moves = 0;; moves++) {
        peer_send(peer, "{'type':'move','id':1,'room':'%s','move':'%d'}", room, moves + 1);
        const cJSON *reply = reply_or_end(peer);
        if (!reply)
            return moves;
        assert_message(reply, "{'type':'ok'}");
    }
}

TEST(on_a_full_disk_it_says_why_exits_and_later_has_every_acknowledged_move)
{
    struct server *server = server_new();
    server->prepare = shrink_the_disk;
    server_launch(server, NULL);
    struct peer *ada = peer_login(server->port, "ada");
    const char *room = json_get_string(
        peer_ok(ada, "{'type':'create','game':'tictactoe','options':{'size':19}}"), "room", "");
    peer_ok(ada, "{'type':'join','room':'%s','team':2}", room);
    int moves = play_until_the_end(ada, room);
    child_expect_exit(server->child, 1);
    assert_contains(child_errors(server->child), "bgserver.db");

    server->prepare = NULL;
    server_launch(server, NULL);
    struct peer *again = peer_connect(server->port);
    peer_ok(again, "{'type':'resume','token':'%s'}", ada->token);
    assert_true(moves > 0);
    assert_message(peer_await(again, "{'type':'state'}"), "{'move_count':%d}", moves);
    peer_close(again);
    peer_close(ada);
    server_finish(server);
}

static void store_rounds_of_guests(struct server *server, int64_t count)
{
    struct stored_loop loop;
    struct store_config config = stored_config(&loop, server->data);
    stored_start(&loop, &config);
    struct buf batch = {0};
    struct past_round round = records_round("", 1, 1, 2);
    for (int64_t number = 1; number <= count; number++) {
        snprintf(round.room, sizeof round.room, "room%" PRId64, number);
        records_add_round(&batch, &round, RECORDS_X_WINS);
    }
    stepped_record(loop.store, &batch);
    assert_true(stored_flush(&loop).committed);
    store_close(loop.store);
}

TEST(past_max_data_the_oldest_rounds_go_and_the_file_shrinks)
{
    enum { ROUNDS = 10000, MAX_POLLS = 2000 };
    struct server *server = server_new();
    char path[PATH_BYTES];
    name_database(server, path);
    store_rounds_of_guests(server, ROUNDS);
    assert_true(stored_file_bytes(path) > MIB);

    server_launch(server, WORDS("--max-data", "1"));
    child_await_error(server->child, "max_data_reached");
    struct peer *ada = peer_login(server->port, "ada");
    const char *used = "SELECT (page_count - freelist_count) * page_size"
                       " FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    for (size_t polls = 0; polls < MAX_POLLS && stored_sql(path, used) > MIB; polls++)
        peer_ok(ada, "{'type':'past'}");
    peer_refused(ada, "no_such_room", "{'type':'history','room':'room1'}");
    peer_ok(ada, "{'type':'history','room':'room%d'}", ROUNDS);
    assert_message(peer_ok(ada, "{'type':'stats','game':'tictactoe'}"), "{'rounds':%d}", ROUNDS);
    peer_close(ada);
    server_stop(server);
    assert_true(stored_file_bytes(path) <= MIB);
    server_finish(server);
}

static struct peer *log_in_numbered(struct server *server, int number)
{
    char name[NAME_MAX_LEN + 1];
    snprintf(name, sizeof name, "passer%d", number);
    return peer_login(server->port, name);
}

TEST(past_max_data_guests_go_but_not_one_who_is_watching)
{
    enum { PASSERS = 100, MAX_POLLS = 2000 };
    struct server *server = server_start(WORDS("--max-data", "1K"));
    char path[PATH_BYTES];
    name_database(server, path);
    struct peer *ada = peer_login(server->port, "ada");
    struct peer *fan = peer_login(server->port, "fan");
    const char *room =
        json_get_string(peer_ok(ada, "{'type':'create','game':'chess'}"), "room", "");
    peer_ok(fan, "{'type':'watch','room':'%s'}", room);
    for (int i = 0; i < PASSERS; i++)
        peer_close(log_in_numbered(server, i));
    const char *count = "SELECT count(*) FROM players";
    peer_ok(ada, "{'type':'profile'}");
    for (size_t polls = 0; polls < MAX_POLLS && stored_sql(path, count) > PASSERS / 2; polls++)
        peer_ok(ada, "{'type':'profile'}");
    assert_true(stored_sql(path, count) <= PASSERS / 2);

    peer_ok(fan, "{'type':'join','room':'%s'}", room);
    peer_ok(ada, "{'type':'move','room':'%s','move':'e4'}", room);
    server_kill(server);
    server_launch(server, NULL);
    struct peer *again = peer_connect(server->port);
    peer_ok(again, "{'type':'resume','token':'%s'}", fan->token);
    assert_message(peer_await(again, "{'type':'state'}"), "{'move_count':1}");
    peer_close(again);
    peer_close(fan);
    peer_close(ada);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_server_is_refused_and_the_first_goes_on),
        cmocka_unit_test(a_directory_that_cannot_be_made_is_refused),
        cmocka_unit_test(a_newer_foreign_or_damaged_file_is_refused_and_left_as_it_was),
        cmocka_unit_test(on_a_full_disk_it_says_why_exits_and_later_has_every_acknowledged_move),
        cmocka_unit_test(past_max_data_the_oldest_rounds_go_and_the_file_shrinks),
        cmocka_unit_test(past_max_data_guests_go_but_not_one_who_is_watching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
