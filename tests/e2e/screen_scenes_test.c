/* The screens around a game. */
#include "tests/support/club.h"
#include "tests/support/test.h"

TEST(a_refused_value_stands_beside_its_field)
{
    struct club club = club_open();
    desk_click(club.ada, "With friends");
    desk_type(club.ada, PRESS_DOWN "99\r");
    assert_int_equal(emulator_find(club.ada->screen, "3 to 19").y,
                     emulator_find(club.ada->screen, "▸ Size").y);
    desk_type(club.ada, PRESS_RIGHT "line 9\r\r");
    assert_int_equal(emulator_find(club.ada->screen, "! ").y,
                     emulator_find(club.ada->screen, "  Line").y);
    desk_type(club.ada, "line 3\r");
    desk_click(club.ada, "Create room");
    assert_shown(club.ada, "size 4");
    assert_shown(club.ada, "The code of this room");
    club_close(club);
}

TEST(the_bell_rings_when_the_turn_comes)
{
    struct club club = club_play("");
    desk_type(club.ada, "a1\r");
    int bells = club.ada->screen->bells;
    assert_not_shown(club.ada, "YOUR TURN");
    club_bob_moves(club, "b1");
    assert_shown(club.ada, "YOUR TURN");
    desk_type(club.ada, PRESS_LEFT);
    assert_int_equal(club.ada->screen->bells, bells + 1);
    club_close(club);
}

TEST(only_a_running_clock_asks_for_ticks)
{
    struct club club = club_play(",'clock':{'seconds':300}");
    desk_pass_time(club.ada, ui_deadline_ms(club.ada->ui) - club.ada->now_ms);
    assert_shown(club.ada, "4:59");
    assert_int_equal(ui_deadline_ms(club.ada->ui), club.ada->now_ms + 1000);
    desk_pass_time(club.ada, 1000);
    assert_shown(club.ada, "4:58");
    assert_in_range(club.ada->shown.len, 1, 80);

    club_ada_wins(club);
    assert_true(ui_deadline_ms(club.ada->ui) == NEVER);
    desk_click(club.ada, "Leave");
    /* Home only asks for new tournaments, and draws nothing if there are none. */
    assert_int_equal(ui_deadline_ms(club.ada->ui), club.ada->now_ms + 15000);
    desk_pass_time(club.ada, 5000);
    assert_int_equal(club.ada->shown.len, 0);
    desk_pass_time(club.ada, 10000);
    assert_int_equal(club.ada->shown.len, 0);
    club_close(club);
}

TEST(the_last_result_stays_during_a_series)
{
    struct club club = club_play(",'rounds':3");
    club_ada_wins(club);
    assert_shown(club.ada, "round 2 of 3");
    struct point result = emulator_find(club.ada->screen, "Round 1: ada won");
    assert_true(emulator_cell(club.ada->screen, result.x, result.y).attrs.bold);
    club_close(club);
}

TEST(a_series_shows_each_final_position_for_a_moment)
{
    struct club club = club_play(",'rounds':3");
    club_ada_wins(club);
    club_bob_moves(club, "c3");
    assert_shown(club.ada, "how the last round ended");
    desk_pass_time(club.ada, ui_deadline_ms(club.ada->ui) - club.ada->now_ms);
    assert_not_shown(club.ada, "how the last round ended");
    assert_true(ui_deadline_ms(club.ada->ui) == NEVER);
    club_close(club);
}

TEST(a_result_stays_with_those_who_played)
{
    struct club club = club_play("");
    club_ada_wins(club);
    assert_shown(club.ada, "YOU WIN");
    struct desk *eve = desk_open(club.server, "eve");
    desk_click(eve, club.room);
    desk_click(club.ada, "Leave");
    desk_catch_up(eve);
    desk_click(eve, "Sit down");
    assert_shown(eve, "X won with a line");
    assert_not_shown(eve, "YOU WIN");
    assert_not_shown(eve, "Congratulations");
    desk_close(eve);
    club_close(club);
}

TEST(home_shows_a_running_clock_and_the_way_back)
{
    struct club club = club_play(",'clock':{'per_move':600}");
    desk_type(club.ada, "menu\r");
    desk_pass_time(club.ada, 60 * 1000);
    assert_shown(club.ada, "Time left: 9:00");
    desk_click(club.ada, "Return");
    assert_shown(club.ada, "YOUR TURN");
    club_close(club);
}

TEST(offers_and_resigning_take_a_deliberate_press)
{
    struct club club = club_play("");
    desk_click(club.ada, "Resign");
    desk_type(club.ada, "\t\x1b[Z\r");
    assert_shown(club.ada, "again to resign");
    peer_ok(club.bob, "{'type':'draw','room':'%s'}", club.room);
    desk_catch_up(club.ada);
    desk_click(club.ada, "Decline");
    peer_await(club.bob, "{'type':'declined'}");
    desk_click(club.ada, "Resign");
    assert_shown(club.ada, "YOUR TURN");
    desk_type(club.ada, "\r");
    assert_shown(club.ada, "YOU LOSE");
    assert_int_equal(emulator_find(club.ada->screen, "Round 1: bob won").y,
                     emulator_find(club.ada->screen, "YOU LOSE").y + 1);
    club_close(club);
}

TEST(a_paste_is_never_a_command)
{
    struct club club = club_play("");
    desk_type(club.ada, "\x1b[200~?resign\rleave\r\x1b[201~");
    assert_shown(club.ada, "› ?resign leave");
    assert_shown(club.ada, "YOUR TURN");
    club_close(club);
}

TEST(the_input_line_completes_recalls_and_hides_a_password)
{
    struct club club = club_open();
    desk_type(club.ada, "regi\t\r");
    desk_type(club.ada, "plugh-xyzzy");
    assert_not_shown(club.ada, "xyzzy");
    desk_escape(club.ada);
    desk_escape(club.ada);
    desk_type(club.ada, "\x10");
    assert_shown(club.ada, "› register");
    club_close(club);
}

TEST(wide_chat_shifts_nothing)
{
    struct club club = club_play("");
    struct point cell = emulator_find_cell(club.ada->screen, "c3");
    struct point hints = emulator_find(club.ada->screen, "Ctrl-C");
    peer_ok(club.bob, "{'type':'say','room':'%s','text':'%s'}", club.room,
            "日本語日本語日本語日本語日本語日本語日本語 e\u0301e\u0301 👩\u200d👩\u200d👧 end");
    desk_catch_up(club.ada);
    assert_shown(club.ada, "e\u0301e\u0301");
    assert_int_equal(emulator_find_cell(club.ada->screen, "c3").y, cell.y);
    assert_int_equal(emulator_find(club.ada->screen, "Ctrl-C").x, hints.x);

    struct buf before = {0};
    buf_add_text(&before, emulator_text(club.ada->screen));
    emulator_feed(club.ada->screen, "\x1b[2Jnoise", 9);
    desk_type(club.ada, "\x0c");
    assert_string_equal(emulator_text(club.ada->screen), before.data);
    buf_free(&before);
    club_close(club);
}

TEST(a_round_is_reviewed_stepped_through_and_counted)
{
    struct club club = club_play("");
    club_ada_wins(club);
    desk_click(club.ada, "Review");
    assert_shown(club.ada, "b1 ??");
    desk_type(club.ada, "\x1b[H" PRESS_RIGHT);
    assert_shown(club.ada, "Move 1 of 5");
    desk_click(club.ada, "a3");
    assert_shown(club.ada, "Move 5 of 5");
    desk_escape(club.ada);
    desk_type(club.ada, "stats\r");
    assert_int_equal(emulator_find(club.ada->screen, "100% ").y,
                     emulator_find_cell(club.ada->screen, "a1").y);
    club_close(club);
}

TEST(a_question_mark_opens_help_and_the_rules)
{
    struct club club = club_play("");
    desk_type(club.ada, "?\r");
    assert_shown(club.ada, "› Help");
    assert_not_shown(club.ada, "To move");
    desk_type(club.ada, "\x1b[F");
    assert_shown(club.ada, "To move");
    desk_click(club.ada, "Back ");
    assert_shown(club.ada, "YOUR TURN");
    club_close(club);
}

TEST(teammates_see_who_is_next_and_who_is_away)
{
    struct club club = club_play(",'team_size':2");
    peer_ok(club.bob, "{'type':'bot','room':'%s','team':2,'level':'easy'}", club.room);
    struct peer *cy = peer_login(club.server->port, "cy");
    peer_ok(cy, "{'type':'join','room':'%s'}", club.room);
    desk_catch_up(club.ada);
    assert_shown(club.ada, "then: cy");
    peer_close(cy);
    peer_await(club.bob, "{'type':'room','away':[{'name':'cy'}]}");
    desk_catch_up(club.ada);
    desk_pass_time(club.ada, 7000);
    assert_shown(club.ada, "cy is away 0:07");
    club_close(club);
}

TEST(the_end_of_a_series_names_its_winner_in_the_banner)
{
    struct club club = club_play(",'rounds':2");
    club_ada_wins(club);
    peer_ok(club.bob, "{'type':'resign','room':'%s'}", club.room);
    desk_catch_up(club.ada);
    assert_in_range(emulator_find(club.ada->screen, "series").y, 3, 6);
    club_close(club);
}

TEST(every_one_of_four_teams_shows_who_is_next)
{
    struct club club = club_open();
    desk_type(club.ada, "create ludo players 4 teams 8\r\r");
    assert_not_shown(club.ada, "Start");
    for (int bots = 0; bots < 7; bots++)
        desk_type(club.ada, "bot easy\r");
    desk_click(club.ada, "Start");
    int shown = 0;
    for (const char *at = emulator_text(club.ada->screen); (at = strstr(at, "then: ")); at++)
        shown++;
    assert_int_equal(shown, 4);
    club_close(club);
}

TEST(the_host_swaps_into_a_full_team_with_a_click)
{
    struct club club = club_open();
    desk_type(club.ada, "create tictactoe teams 2\r\r");
    desk_type(club.ada, "bot easy 2\r");
    desk_type(club.ada, "bot expert 2\r");
    desk_click(club.ada, "Swap seats");
    desk_click(club.ada, "easy bot");
    assert_shown(club.ada, "expert bot, ada");
    club_close(club);
}

TEST(a_challenger_is_not_told_to_invite_a_friend_or_to_start)
{
    struct club club = club_open();
    desk_type(club.ada, "challenge bob\r\r");
    assert_shown(club.ada, "bob is challenged");
    assert_not_shown(club.ada, "code of this room");
    assert_not_shown(club.ada, "Start");
    club_close(club);
}

TEST(every_note_since_the_players_move_can_be_read)
{
    struct club club = club_play("");
    struct buf line = {0};
    buf_printf(&line,
               "{\"type\":\"state\",\"room\":\"%s\",\"round\":1,\"seq\":9,"
               "\"status\":\"playing\",\"view\":{\"zones\":[],\"notes\":[\"First.\"",
               club.room);
    for (int i = 1; i < 30; i++)
        buf_printf(&line, ",\"Roll %d.\"", i);
    buf_add_text(&line, "]}}");
    ui_message(club.ada->ui, line.data, line.len);
    desk_type(club.ada, "\x0c");
    assert_shown(club.ada, "First.");
    for (int i = 1; i < 30; i++) {
        buf_clear(&line);
        buf_printf(&line, "Roll %d.", i);
        if (!desk_shows(club.ada, line.data))
            desk_type(club.ada, "\x1b[6~");
        assert_shown(club.ada, line.data);
    }
    buf_free(&line);
    club_close(club);
}

TEST(statistics_are_chosen_with_buttons)
{
    struct club club = club_open();
    desk_click(club.ada, "More");
    desk_click(club.ada, "Statistics");
    desk_click(club.ada, "Game or size");
    assert_shown(club.ada, "▸ Game");
    club_close(club);
}

TEST(a_challenge_is_accepted_with_a_click)
{
    struct club club = club_open();
    peer_ok(club.bob, "{'type':'challenge','name':'ada','game':'chess'}");
    desk_catch_up(club.ada);
    desk_click(club.ada, "Accept ");
    assert_shown(club.ada, "Chess · round 1");
    club_close(club);
}

TEST(a_long_list_scrolls_under_the_arrows)
{
    struct club club = club_open();
    const char *last = "";
    for (int i = 0; i < 12; i++)
        last = json_get_string(peer_ok(club.bob, "{'type':'create','game':'chess'}"), "room", "");
    desk_catch_up(club.ada);
    assert_not_shown(club.ada, last);
    for (int i = 0; i < 12; i++)
        desk_type(club.ada, PRESS_DOWN);
    desk_type(club.ada, "\r");
    peer_await(club.bob, "{'type':'state','room':'%s'}", last);
    club_close(club);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_value_stands_beside_its_field),
        cmocka_unit_test(the_bell_rings_when_the_turn_comes),
        cmocka_unit_test(only_a_running_clock_asks_for_ticks),
        cmocka_unit_test(the_last_result_stays_during_a_series),
        cmocka_unit_test(a_series_shows_each_final_position_for_a_moment),
        cmocka_unit_test(a_result_stays_with_those_who_played),
        cmocka_unit_test(home_shows_a_running_clock_and_the_way_back),
        cmocka_unit_test(offers_and_resigning_take_a_deliberate_press),
        cmocka_unit_test(a_paste_is_never_a_command),
        cmocka_unit_test(the_input_line_completes_recalls_and_hides_a_password),
        cmocka_unit_test(wide_chat_shifts_nothing),
        cmocka_unit_test(a_round_is_reviewed_stepped_through_and_counted),
        cmocka_unit_test(a_question_mark_opens_help_and_the_rules),
        cmocka_unit_test(teammates_see_who_is_next_and_who_is_away),
        cmocka_unit_test(the_end_of_a_series_names_its_winner_in_the_banner),
        cmocka_unit_test(every_one_of_four_teams_shows_who_is_next),
        cmocka_unit_test(the_host_swaps_into_a_full_team_with_a_click),
        cmocka_unit_test(a_challenger_is_not_told_to_invite_a_friend_or_to_start),
        cmocka_unit_test(every_note_since_the_players_move_can_be_read),
        cmocka_unit_test(statistics_are_chosen_with_buttons),
        cmocka_unit_test(a_challenge_is_accepted_with_a_click),
        cmocka_unit_test(a_long_list_scrolls_under_the_arrows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
