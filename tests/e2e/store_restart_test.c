/* What the real server still knows after it has been stopped, killed or restored from a backup. */
#include <stdio.h>
#include <sys/stat.h>

#include "base/text.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/stored.h"
#include "tests/support/test.h"

enum { PATH_BYTES = 2 * SERVER_PATH_BYTES, MAX_PLAYERS = 4 };

struct party {
    struct server *server;
    size_t count;
    struct peer *peers[MAX_PLAYERS];
    char room[ROOM_ID_MAX_LEN + 1];
};

static const char *const names[MAX_PLAYERS] = {"ada", "bob", "cy", "dee"};

static void open_room(struct party *party, const char *settings)
{
    const cJSON *created = peer_ok(party->peers[0], "{'type':'create',%s}", settings);
    text_copy(party->room, sizeof party->room, json_get_string(created, "room", ""));
    for (size_t i = 1; i < party->count; i++)
        peer_ok(party->peers[i], "{'type':'join','room':'%s'}", party->room);
}

static struct party gather(size_t count, const char *settings)
{
    struct party party = {.server = server_start(NULL), .count = count};
    for (size_t i = 0; i < count; i++)
        party.peers[i] = peer_login(party.server->port, names[i]);
    open_room(&party, settings);
    return party;
}

static void disperse(struct party *party)
{
    for (size_t i = 0; i < party->count; i++)
        peer_close(party->peers[i]);
    server_finish(party->server);
}

static void resume_all(struct party *party)
{
    for (size_t i = 0; i < party->count; i++) {
        struct peer *old = party->peers[i];
        struct peer *peer = party->peers[i] = peer_connect(party->server->port);
        text_copy(peer->token, sizeof peer->token, old->token);
        peer_close(old);
        assert_message(peer_ok(peer, "{'type':'resume','token':'%s'}", peer->token),
                       "{'name':'%s'}", names[i]);
    }
}

static void restart(struct party *party, void (*halt)(struct server *server))
{
    halt(party->server);
    server_launch(party->server, NULL);
    resume_all(party);
}

static void move(struct party *party, size_t player, const char *cell)
{
    peer_ok(party->peers[player], "{'type':'move','room':'%s','move':'%s'}", party->room, cell);
}

/* The players move in the order in which they joined, and X wins. */
static void play_first_round(struct party *party)
{
    const char *const cells[] = {"b2", "b1", "a1", "c1", "c3"};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        move(party, i % party->count, cells[i]);
}

static void check_teams_come_back(void (*halt)(struct server *server))
{
    struct party party = gather(4, "'game':'tictactoe','team_size':2,'rounds':3,'sides':'keep'");
    play_first_round(&party);
    const cJSON *state = peer_await(party.peers[0], "{'type':'state','round':2}");
    const char *mover = json_get_string(json_get(state, "turn"), "player", "");
    move(&party, strcmp(mover, "ada") == 0 ? 0 : 2, "a3");
    cJSON *before = cJSON_Duplicate(peer_await(party.peers[0], "{'last':'a3'}"), true);

    restart(&party, halt);
    peer_await(party.peers[0], "{'type':'room','host':'ada','round':2,'teams':["
                               "{'players':['ada','cy'],'score':1},"
                               "{'players':['bob','dee'],'score':0}]}");
    assert_true(cJSON_Compare(peer_await(party.peers[0], "{'type':'state'}"), before, true));
    mover = json_get_string(json_get(before, "turn"), "player", "");
    move(&party, strcmp(mover, "bob") == 0 ? 1 : 3, "b3");
    cJSON_Delete(before);
    disperse(&party);
}

TEST(teams_score_and_turn_survive_a_stop)
{
    check_teams_come_back(server_stop);
}

TEST(teams_score_and_turn_survive_a_kill)
{
    check_teams_come_back(server_kill);
}

TEST(history_and_statistics_outlive_the_room_and_the_process)
{
    struct party party = gather(2, "'game':'tictactoe'");
    play_first_round(&party);
    for (size_t i = 0; i < party.count; i++)
        peer_ok(party.peers[i], "{'type':'leave','room':'%s'}", party.room);
    restart(&party, server_kill);

    struct peer *bob = party.peers[1];
    assert_message(peer_ok(bob, "{'type':'rooms'}"), "{'rooms':[]}");
    assert_message(peer_ok(bob, "{'type':'history','room':'%s'}", party.room),
                   "{'moves':['b2','b1','a1','c1','c3'],'result':{'winners':[1]}}");
    assert_message(peer_ok(bob, "{'type':'past'}"), "{'rounds':[{'room':'%s','team':2}]}",
                   party.room);
    assert_message(peer_ok(bob, "{'type':'stats','game':'tictactoe'}"),
                   "{'rounds':1,'openings':[{'move':'b2','played':1,'won':1}]}");
    assert_message(peer_ok(bob, "{'type':'profile'}"), "{'games':[{'won':0,'lost':1}]}");
    disperse(&party);
}

TEST(no_token_or_password_is_in_the_file)
{
    struct party party = gather(2, "'game':'tictactoe'");
    peer_ok(party.peers[0], "{'type':'register','password':'correct horse'}");
    server_stop(party.server);
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/bgserver.db", party.server->data);
    struct buf file = {0};
    stored_read_file(path, &file);
    assert_non_null(memmem(file.data, file.len, party.room, strlen(party.room)));
    const char *const secrets[] = {"correct horse", party.peers[0]->token, party.peers[1]->token};
    for (size_t i = 0; i < COUNT_OF(secrets); i++)
        assert_null(memmem(file.data, file.len, secrets[i], strlen(secrets[i])));
    buf_free(&file);
    disperse(&party);
}

static void back_up(const struct server *server, const char *file, int status)
{
    struct child *backup = child_start((struct child_options){
        .argv = WORDS("bgserver", "--data", server->data, "--backup", file)});
    child_expect_exit(backup, status);
    child_free(backup);
}

TEST(a_backup_of_a_running_server_starts_another)
{
    struct party party = gather(2, "'game':'tictactoe'");
    move(&party, 0, "b2");
    struct server *other = server_new();
    char file[PATH_BYTES];
    snprintf(file, sizeof file, "%s/bgserver.db", other->data);
    assert_int_equal(mkdir(other->data, S_IRWXU), 0);
    back_up(party.server, file, 0);
    move(&party, 1, "a1");
    back_up(party.server, file, 1);

    server_finish(party.server);
    party.server = other;
    server_launch(other, NULL);
    resume_all(&party);
    peer_await(party.peers[1], "{'type':'state','move_count':1,'last':'b2'}");
    move(&party, 1, "c3");
    disperse(&party);
}

TEST(a_room_that_cannot_be_replayed_is_set_aside_and_the_rest_start)
{
    struct party party = gather(2, "'game':'tictactoe'");
    move(&party, 0, "b2");
    struct buf damage = {0};
    buf_printf(&damage, "UPDATE rooms SET moves = moves || moves WHERE id = '%s'", party.room);
    open_room(&party, "'game':'tictactoe'");
    server_stop(party.server);
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/bgserver.db", party.server->data);
    stored_sql(path, buf_text(&damage));
    buf_free(&damage);

    server_launch(party.server, NULL);
    child_await_error(party.server->child, "its moves are out of order");
    resume_all(&party);
    assert_message(peer_ok(party.peers[0], "{'type':'rooms'}"), "{'rooms':[{'room':'%s'}]}",
                   party.room);
    move(&party, 0, "a1");
    restart(&party, server_kill);
    assert_lacks(child_errors(party.server->child), "set aside");
    assert_int_equal(stored_sql(path, "SELECT count(*) FROM set_aside WHERE moves != ''"), 1);
    disperse(&party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(teams_score_and_turn_survive_a_stop),
        cmocka_unit_test(teams_score_and_turn_survive_a_kill),
        cmocka_unit_test(history_and_statistics_outlive_the_room_and_the_process),
        cmocka_unit_test(no_token_or_password_is_in_the_file),
        cmocka_unit_test(a_backup_of_a_running_server_starts_another),
        cmocka_unit_test(a_room_that_cannot_be_replayed_is_set_aside_and_the_rest_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
