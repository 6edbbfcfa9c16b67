/* bgengine in rooms and challenges: what it tells its engine, its manners, and its returns. */
#include <signal.h>
#include <stdio.h>

#include "tests/support/bgengine.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"

#define PASSWORD "correct horse"

/* What follows that text on the engine's standard error, as a number. */
static long number_after(struct bout *bout, const char *text)
{
    return strtol(strstr(child_await_error(bout->fish, text), text) + strlen(text), NULL, 10);
}

static void expect_two_clean_rounds(struct child *bgengine)
{
    child_expect_exit(bgengine, 0);
    assert_lacks(child_errors(bgengine), "bgengine:");
    assert_contains(buf_text(&bgengine->output.received), "round 2: ");
    assert_lacks(buf_text(&bgengine->output.received), "resigned");
}

TEST(stockfish_and_gnuchess_play_a_series)
{
    tool_require("stockfish");
    tool_require("gnuchess");
    struct bout bout = bout_begin();
    bout_create(&bout, "'game':'chess','watch':true,'rounds':2");
    bout_run(&bout,
             WORDS("--uci", "--room", bout.room, "--move-time", "2", "--option", "UCI_Elo=1400"),
             WORDS("stockfish"));
    struct child *gnu = child_start((struct child_options){
        .argv = WORDS("bgengine", bout.server->address, "--name", "gnu", "--room", bout.room,
                      "--uci", "--move-time", "2", "--", "gnuchess", "--uci")});
    expect_two_clean_rounds(gnu);
    expect_two_clean_rounds(bout.fish);
    child_free(gnu);
    bout_finish(&bout);
}

TEST(after_a_restart_of_the_server_the_engine_gets_the_whole_round_and_the_clocks)
{
    struct bout bout = bout_begin();
    bout_create(&bout, "'game':'chess','clock':{'seconds':600,'increment':1000}");
    bout_run_scripted(&bout, WORDS("--uci", "--room", bout.room, "--option", "Level=7"),
                      WORDS("say:bestmove e7e5", "say:bestmove b8c6"));
    bout_move(&bout, "e2 e4");
    bout_await_move(&bout, "e7 e5");
    assert_contains(child_errors(bout.fish), "heard setoption name Level value 7\n");
    assert_in_range(number_after(&bout, "go wtime "), 1500000, 1600000);
    assert_in_range(number_after(&bout, " btime "), 500000, 600000);
    assert_int_equal(number_after(&bout, " binc "), 1000000);

    /* Ada moves before it is back, so it has not seen that move. */
    child_signal(bout.fish, SIGSTOP);
    server_stop(bout.server);
    server_launch(bout.server, NULL);
    struct peer *ada = peer_connect(bout.server->port);
    peer_ok(ada, "{'type':'resume','token':'%s'}", bout.ada->token);
    peer_close(bout.ada);
    bout.ada = ada;
    bout_move(&bout, "g1 f3");
    child_signal(bout.fish, SIGCONT);
    bout_await_move(&bout, "b8 c6");
    assert_in_range(number_after(&bout, "startpos moves e2e4 e7e5 g1f3\nheard go wtime "), 2500000,
                    2600000);
    assert_contains(child_errors(bout.fish), "shutting down");
    bout_finish(&bout);
}

TEST(stockfish_starts_from_a_setup_with_black_to_move)
{
    tool_require("stockfish");
    struct bout bout = bout_begin();
    bout_create(&bout, "'game':'chess','setup':'8/8/8/8/8/5k2/p7/5K2 b - - 0 40','rounds':1");
    bout_run(&bout, WORDS("--uci", "--room", bout.room, "--move-time", "200"), WORDS("stockfish"));
    peer_await(bout.ada, "{'type':'state','move_count':1,'result':{'reason':'checkmate'}}");
    child_expect_exit(bout.fish, 0);
    bout_finish(&bout);
}

static const char *organise(struct bout *bout, const char *fields)
{
    const cJSON *ok = peer_ok(
        bout->ada, "{'type':'tournament_create','format':'round-robin','games':2,'pause':0,%s}",
        fields);
    return json_get_string(ok, "tournament", "");
}

TEST(stockfish_plays_a_tournament_to_its_end)
{
    tool_require("stockfish");
    struct bout bout = bout_begin();
    const char *code = organise(&bout, "'game':'chess'");
    for (int i = 0; i < 2; i++)
        peer_ok(bout.ada, "{'type':'tournament_bot','tournament':'%s','level':'easy'}", code);
    bout_run(&bout, WORDS("--uci", "--tournament", code, "--move-time", "2"), WORDS("stockfish"));
    child_await(bout.fish, "Entered in tournament");
    peer_ok(bout.ada, "{'type':'tournament_start','tournament':'%s'}", code);
    child_await(bout.fish, "Place 1 of 3");
    expect_two_clean_rounds(bout.fish);
    bout_finish(&bout);
}

TEST(a_first_move_is_limited_by_the_tournaments_wait_and_a_team_is_named)
{
    struct bout bout = bout_begin();
    const char *code =
        organise(&bout, "'game':'gomoku','clock':{'seconds':9000},'wait':100,'team_size':2");
    bout_run_scripted(&bout, WORDS("--gomocup", "--tournament", code, "--team", "The fish"),
                      WORDS("say:0,0"));
    child_await(bout.fish, "Entered in tournament");
    peer_ok(bout.ada, "{'type':'tournament_bot','tournament':'%s','level':'easy','team':'Bots'}",
            code);
    peer_ok(bout.ada, "{'type':'tournament_start','tournament':'%s'}", code);
    child_await_error(bout.fish, "heard INFO timeout_turn 50000\n");
    assert_message(peer_ok(bout.ada, "{'type':'tournament','tournament':'%s'}", code),
                   "{'standings':[{'name':'The fish'},{'name':'Bots'}]}");
    bout_finish(&bout);
}

TEST(it_enters_no_tournament_of_another_game_and_exits_when_it_is_removed)
{
    struct bout bout = bout_begin();
    const char *code = organise(&bout, "'game':'gomoku'");
    bout_run_scripted(&bout, WORDS("--uci", "--tournament", code), WORDS("hang"));
    child_expect_exit(bout.fish, 1);
    assert_contains(child_errors(bout.fish), "The game there is gomoku");
    bout_run_scripted(&bout, WORDS("--gomocup", "--tournament", code), WORDS("hang"));
    child_await(bout.fish, "Entered in tournament");
    peer_ok(bout.ada, "{'type':'tournament_leave','tournament':'%s','name':'fish'}", code);
    child_expect_exit(bout.fish, 1);
    assert_contains(child_errors(bout.fish), "no longer in the tournament");
    bout_finish(&bout);
}

TEST(a_gomocup_engine_gets_the_board_the_rule_and_the_clock)
{
    struct bout bout = bout_begin();
    bout_create(&bout,
                "'game':'gomoku','options':{'size':12,'exact':true},'clock':{'seconds':600}");
    bout_run_scripted(&bout, WORDS("--gomocup", "--room", bout.room, "--option", "max_memory=9"),
                      WORDS("say:11,9"));
    bout_move(&bout, "c11");
    bout_await_move(&bout, "l10");
    const char *heard = child_errors(bout.fish);
    assert_contains(heard, "heard INFO max_memory 9\n");
    assert_contains(heard, "heard INFO rule 1\nheard START 12\nheard INFO timeout_match 600000\n");
    assert_contains(heard, "heard BOARD\nheard 2,10,2\nheard DONE\n");
    assert_in_range(number_after(&bout, "time_left "), 500000, 600000);
    bout_finish(&bout);
}

TEST(it_declines_other_games_and_draws_plays_again_and_leaves_last)
{
    struct bout bout = bout_begin();
    bout_run_scripted(&bout, WORDS("--uci"), WORDS("say:bestmove e7e5", "say:bestmove d2d4"));
    bout_await_login(&bout);
    assert_message(peer_ok(bout.ada, "{'type':'who'}"),
                   "{'players':[{},{'name':'fish','bot':true}]}");
    bout_challenge(&bout, "'game':'gomoku'");
    peer_await(bout.ada, "{'type':'chat','from':'fish','text':'I play only chess.'}");
    peer_await(bout.ada, "{'type':'left','reason':'declined'}");

    bout_challenge(&bout, "'game':'chess'");
    bout_move(&bout, "e2 e4");
    bout_await_move(&bout, "e7 e5");
    peer_ok(bout.ada, "{'type':'draw','room':'%s'}", bout.room);
    peer_await(bout.ada, "{'type':'declined','player':'fish','kind':'draw'}");
    peer_ok(bout.ada, "{'type':'resign','room':'%s'}", bout.room);
    child_await(bout.fish, "round 1: won (resigned).");
    peer_ok(bout.ada, "{'type':'again','room':'%s'}", bout.room);
    bout_await_move(&bout, "d2 d4");
    peer_ok(bout.ada, "{'type':'leave','room':'%s'}", bout.room);
    child_await(bout.fish, "Left room");
    assert_lacks(child_errors(bout.fish), "bgengine:");
    bout_finish(&bout);
}

TEST(a_second_clock_waits_for_the_first_and_a_round_with_none_does_not)
{
    struct bout bout = bout_begin();
    bout_run_scripted(&bout, WORDS("--uci"), WORDS("say:bestmove e7e5", "say:bestmove d7d5"));
    bout_await_login(&bout);
    bout_challenge(&bout, "'game':'chess','clock':{'per_move':600}");
    peer_await(bout.ada, "{'type':'state'}");
    struct peer *bob = peer_login(bout.server->port, "bob");
    peer_ok(bob, "{'type':'challenge','name':'fish','game':'chess','clock':{'seconds':600}}");
    peer_await(bob, "{'type':'chat','from':'fish'}");

    struct bout untimed = {.ada = peer_login(bout.server->port, "cyd")};
    bout_challenge(&untimed, "'game':'chess'");
    peer_await(untimed.ada, "{'type':'state'}");
    bout_move(&untimed, "e2 e4");
    bout_await_move(&untimed, "e7 e5");
    bout_move(&bout, "d2 d4");
    bout_await_move(&bout, "d7 d5");
    assert_in_range(number_after(&bout, "d2d4\nheard go movetime "), 500000, 599000);
    peer_ok(bob, "{'type':'ping'}");
    assert_null(peer_latest(bob, "state"));

    peer_ok(bout.ada, "{'type':'resign','room':'%s'}", bout.room);
    peer_await(bob, "{'type':'state','move_count':0}");
    peer_close(untimed.ada);
    peer_close(bob);
    bout_finish(&bout);
}

TEST(a_room_that_it_cannot_play_in_is_named_and_no_round_begins)
{
    struct bout bout = bout_begin();
    bout_create(&bout, "'game':'gomoku'");
    bout_run_scripted(&bout, WORDS("--uci", "--room", bout.room), WORDS("hang"));
    child_expect_exit(bout.fish, 1);
    assert_contains(child_errors(bout.fish), "The game there is gomoku, and a UCI engine plays");
    bout_run_scripted(&bout, WORDS("--uci", "--room", "nowhere"), WORDS("hang"));
    child_expect_exit(bout.fish, 1);
    assert_contains(child_errors(bout.fish), "bgengine: There is no");
    peer_ok(bout.ada, "{'type':'ping'}");
    assert_null(peer_latest(bout.ada, "state"));
    bout_finish(&bout);
}

static void register_fish(const struct bout *bout)
{
    struct peer *fish = peer_login(bout->server->port, "fish");
    peer_ok(fish, "{'type':'register','password':'" PASSWORD "'}");
    peer_close(fish);
}

TEST(an_account_takes_its_password_from_a_file_or_the_environment_and_keeps_its_seats)
{
    struct bout bout = bout_begin();
    register_fish(&bout);
    bout_run_scripted(&bout, WORDS("--uci"), WORDS("hang"));
    child_expect_exit(bout.fish, 1);
    assert_contains(child_errors(bout.fish), "give its password");

    bout.env = WORDS("BGENGINE_PASSWORD=" PASSWORD);
    bout_run_scripted(&bout, WORDS("--uci"), WORDS("say:bestmove e7e5"));
    bout_await_login(&bout);
    assert_contains(child_errors(bout.fish), "started, with the password []");
    bout_challenge(&bout, "'game':'chess'");
    bout_move(&bout, "e2 e4");
    bout_await_move(&bout, "e7 e5");
    child_signal(bout.fish, SIGTERM);
    child_expect_exit(bout.fish, 128 + SIGTERM);
    bout_move(&bout, "g1 f3");

    char path[2 * SERVER_PATH_BYTES];
    snprintf(path, sizeof path, "%s/password", bout.server->folder);
    FILE *file = fopen(path, "we");
    fputs("\xef\xbb\xbf" PASSWORD "\r\n", file);
    fclose(file);
    bout.env = NULL;
    bout_run_scripted(&bout, WORDS("--uci", "--password-file", path),
                      WORDS("hang", "say:bestmove b8c6"));
    bout_await_move(&bout, "b8 c6");
    assert_contains(child_errors(bout.fish), "heard position startpos moves e2e4 e7e5 g1f3\n");

    struct peer *owner = peer_connect(bout.server->port);
    peer_ok(owner, "{'type':'login','name':'fish','password':'" PASSWORD "'}");
    child_expect_exit(bout.fish, 1);
    peer_close(owner);
    bout_finish(&bout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stockfish_and_gnuchess_play_a_series),
        cmocka_unit_test(
            after_a_restart_of_the_server_the_engine_gets_the_whole_round_and_the_clocks),
        cmocka_unit_test(stockfish_starts_from_a_setup_with_black_to_move),
        cmocka_unit_test(stockfish_plays_a_tournament_to_its_end),
        cmocka_unit_test(a_first_move_is_limited_by_the_tournaments_wait_and_a_team_is_named),
        cmocka_unit_test(it_enters_no_tournament_of_another_game_and_exits_when_it_is_removed),
        cmocka_unit_test(a_gomocup_engine_gets_the_board_the_rule_and_the_clock),
        cmocka_unit_test(it_declines_other_games_and_draws_plays_again_and_leaves_last),
        cmocka_unit_test(a_second_clock_waits_for_the_first_and_a_round_with_none_does_not),
        cmocka_unit_test(a_room_that_it_cannot_play_in_is_named_and_no_round_begins),
        cmocka_unit_test(
            an_account_takes_its_password_from_a_file_or_the_environment_and_keeps_its_seats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
