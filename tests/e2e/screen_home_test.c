/* Home, the forms and a tournament's page on the full screen, against the real server. */
#include <stdio.h>

#include "tests/support/club.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"
#include "tests/support/visitor.h"

#define CTRL_T "\x14"
#define PASSWORD "open sesame"

PRINTF_LIKE(2, 3) static void type(struct desk *desk, const char *format, ...)
{
    struct buf keys = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&keys, format, arguments);
    va_end(arguments);
    desk_type(desk, buf_text(&keys));
    buf_free(&keys);
}

TEST(a_game_is_picked_and_played_down_to_forty_columns)
{
    const size_t sizes[][2] = {{40, 20}, {80, 24}, {160, 50}};
    struct club club = club_open();
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct ui_terminal terminal = club.ada->terminal;
        terminal.cols = sizes[i][0];
        terminal.rows = sizes[i][1];
        desk_set_terminal(club.ada, terminal);
        desk_click(club.ada, "Gomoku");
        assert_shown(club.ada, "Landlord");
        assert_shown(club.ada, "▸With friends");
        desk_click(club.ada, "The computer");
        desk_click(club.ada, "Start");
        assert_shown(club.ada, "Gomoku");
        assert_shown(club.ada, "level 2 bot");
        desk_type(club.ada, "leave now\r");
        desk_click(club.ada, "Chess");
    }
    club_close(club);
}

TEST(the_form_keeps_the_right_settings_and_folds_the_rest)
{
    struct club club = club_open();
    desk_type(club.ada, "create chess clock 3+2 teams 9\r");
    assert_shown(club.ada, "Chess");
    assert_shown(club.ada, "3 min + 2 s a move");
    assert_shown(club.ada, "1 to 8");
    desk_type(club.ada, "tic 4x5 teams 2\r");
    assert_shown(club.ada, "2 players a team");
    assert_shown(club.ada, "4x5");
    assert_not_shown(club.ada, "Cols");
    desk_click(club.ada, "More");
    assert_shown(club.ada, "Cols");
    club_close(club);
}

TEST(teams_at_one_keyboard_rotate_by_move_or_by_round)
{
    struct club club = club_open();
    desk_type(club.ada, "local teams 2 names ann bea cy cy\r\r");
    assert_shown(club.ada, "Two players are called cy.");
    desk_type(club.ada, "names ann bea cy\r\r");
    const char *const movers[] = {"ann (X)", "cy (O)", "bea (X)", "Player4 (O)", "ann (X)"};
    for (size_t i = 0; i < COUNT_OF(movers); i++) {
        assert_shown(club.ada, movers[i]);
        type(club.ada, "%zu\r", i + 1);
    }
    desk_type(club.ada, "leave now\r");
    desk_type(club.ada, "local teams 2 round sides keep names ann bea cy dee\r\r");
    bool ann_began = desk_shows(club.ada, "ann (X)");
    desk_type(club.ada, "1\r2\r");
    assert_shown(club.ada, ann_began ? "ann (X)" : "bea (X)");
    desk_type(club.ada, "resign now\ragain\r");
    assert_shown(club.ada, ann_began ? "bea (X)" : "ann (X)");
    club_close(club);
}

TEST(an_open_seek_is_listed_and_taken_and_the_round_aborted)
{
    struct club club = club_open();
    peer_ok(club.bob, "{'type':'seek','game':'chess'}");
    desk_catch_up(club.ada);
    desk_click(club.ada, "bob seeks an opponent");
    assert_shown(club.ada, "Chess · round 1");
    desk_click(club.ada, "Abort");
    peer_await(club.bob, "{'type':'state','result':{'aborted':true}}");
    club_close(club);
}

TEST(on_returning_home_lists_what_waits_and_one_key_goes_through_it)
{
    struct club club = club_open();
    peer_ok(club.bob, "{'type':'register','password':'" PASSWORD "'}");
    struct peer *cy = peer_login(club.server->port, "cy");
    peer_ok(cy, "{'type':'register','password':'" PASSWORD "'}");
    const char *const games[] = {"chess", "gomoku", "connect4"}, *room = "";
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        room = json_get_string(
            peer_ok(cy, "{'type':'create','game':'%s','clock':{'days':%zu}}", games[i], 3 - i),
            "room", "");
        peer_ok(club.bob, "{'type':'join','room':'%s'}", room);
    }
    peer_ok(cy, "{'type':'logout'}");
    peer_ok(club.bob, "{'type':'resign','room':'%s'}", room);
    desk_type(club.ada, "tell cy your move\r");

    struct desk *back = desk_open(club.server, "cy");
    desk_type(back, PASSWORD "\r");
    assert_shown(back, "Your turn: Chess against bob, 3 days left");
    assert_shown(back, "Ended, you won");
    desk_click(back, "Wrote while you were away: ada");
    assert_shown(back, "<ada to you> your move");
    desk_type(back, CTRL_T);
    assert_shown(back, "Gomoku, clock 2d/move");
    desk_type(back, "h8\r" CTRL_T);
    assert_shown(back, "Chess, clock 3d/move");
    desk_type(back, "quit\r");
    assert_int_equal(ui_status(back->ui), UI_QUIT);
    const cJSON *past = peer_ok(club.bob, "{'type':'past'}");
    assert_message(past, "{'rounds':[{'game':'connect4'}]}");
    desk_close(back);
    peer_close(cy);
    club_close(club);
}

/* The page is fetched again at most once a second. */
static void await_page(struct club club, const char *event)
{
    peer_await(club.bob, "%s", event);
    desk_catch_up(club.ada);
    desk_pass_time(club.ada, 1000);
    desk_catch_up(club.ada);
}

TEST(a_tournament_is_organised_played_and_corrected_from_its_page)
{
    struct club club = club_open();
    desk_click(club.ada, "Tournaments");
    desk_click(club.ada, "Organise one");
    desk_type(club.ada, "swiss rounds 2 5+3 pause 1m title Club night\r\r");
    desk_click(club.ada, "Take part");
    const cJSON *entry = json_first(peer_ok(club.bob, "{'type':'tournaments'}"), "tournaments");
    assert_message(entry, "{'title':'Club night','format':'swiss','entrants':1}");
    peer_ok(club.bob, "{'type':'tournament_join','tournament':'%s'}",
            json_get_string(entry, "tournament", ""));
    await_page(club, "{'type':'tournament','entrants':2}");
    assert_shown(club.ada, "Club night: 2 entered");
    desk_type(club.ada, "strat\r");
    assert_shown(club.ada, "Did you mean");
    desk_click(club.ada, "Start");
    const char *board = json_get_string(peer_await(club.bob, "{'type':'paired'}"), "room", "");
    desk_catch_up(club.ada);
    assert_shown(club.ada, "Tic-tac-toe, clock 5+3");
    peer_ok(club.bob, "{'type':'resign','room':'%s'}", board);
    await_page(club, "{'type':'left'}");
    assert_shown(club.ada, "your next round starts in");
    assert_shown(club.ada, "1>ada");
    assert_shown(club.ada, "W2");

    desk_click(club.ada, "Correct a result");
    desk_type(club.ada, "1 1 1/2-½\r");
    await_page(club, "{'type':'tournament'}");
    assert_shown(club.ada, "0.5-0.5, corrected");
    desk_click(club.ada, "Cancel it");
    desk_click(club.ada, "Yes");
    peer_await(club.bob, "{'type':'tournament','cancelled':true}");
    club_close(club);
}

TEST(a_code_enters_a_tournament_and_one_for_teams_asks_for_the_team)
{
    struct club club = club_open();
    const char *id = json_get_string(
        peer_ok(club.bob,
                "{'type':'tournament_create','game':'chess','format':'round-robin','team_size':2}"),
        "tournament", "");
    type(club.ada, "join %s\r", id);
    assert_shown(club.ada, "Your team's name:");
    desk_type(club.ada, "Night Owls\r");
    assert_shown(club.ada, "Night Owls: ada");
    desk_click(club.ada, "Withdraw");
    assert_message(peer_ok(club.bob, "{'type':'tournament','tournament':'%s'}", id),
                   "{'entrants':0}");
    club_close(club);
}

TEST(a_telnet_guest_reads_the_address_and_a_token_that_works)
{
    tool_require("telnet");
    struct server *server = server_start(WORDS("--share", "example.org:23"));
    struct visitor *ada = visitor_arrive(server, VISITOR_TELNET, "ada");
    visitor_see(ada, "telnet example.org 23");
    char token[TOKEN_MAX_LEN + 1];
    assert_int_equal(
        sscanf(strstr(emulator_text(ada->screen), "your name: "), "your name: %64s", token), 1);
    visitor_leave(ada);
    struct peer *peer = peer_connect(server->port);
    assert_message(peer_ok(peer, "{'type':'resume','token':'%s'}", token), "{'name':'ada'}");
    peer_close(peer);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_picked_and_played_down_to_forty_columns),
        cmocka_unit_test(the_form_keeps_the_right_settings_and_folds_the_rest),
        cmocka_unit_test(teams_at_one_keyboard_rotate_by_move_or_by_round),
        cmocka_unit_test(an_open_seek_is_listed_and_taken_and_the_round_aborted),
        cmocka_unit_test(on_returning_home_lists_what_waits_and_one_key_goes_through_it),
        cmocka_unit_test(a_tournament_is_organised_played_and_corrected_from_its_page),
        cmocka_unit_test(a_code_enters_a_tournament_and_one_for_teams_asks_for_the_team),
        cmocka_unit_test(a_telnet_guest_reads_the_address_and_a_token_that_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
