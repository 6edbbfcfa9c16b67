/* The screens around a game, and how they take to any terminal and any input. */
#include "base/rng.h"
#include "tests/support/desk.h"
#include "tests/support/peer.h"
#include "tests/support/test.h"

struct club {
    struct server *server;
    struct desk *ada;
    struct peer *bob;
    const char *room;
};

static struct club club_open(void)
{
    struct server *server = server_start(WORDS("--trust", "127.0.0.1"));
    return (struct club){
        .server = server, .ada = desk_open(server, "ada"), .bob = peer_login(server->port, "bob")};
}

/* Ada is X, in a room of Bob's with those settings. */
static struct club club_play(const char *settings)
{
    struct club club = club_open();
    const cJSON *ok =
        peer_ok(club.bob, "{'type':'create','game':'tictactoe','team':2%s}", settings);
    club.room = json_get_string(ok, "room", "");
    desk_settle(club.ada);
    desk_click(club.ada, club.room);
    return club;
}

static void club_close(struct club club)
{
    desk_close(club.ada);
    peer_close(club.bob);
    server_finish(club.server);
}

static void bob_moves(struct club club, const char *move)
{
    peer_ok(club.bob, "{'type':'move','room':'%s','move':'%s'}", club.room, move);
    desk_settle(club.ada);
}

static void ada_wins(struct club club)
{
    desk_type(club.ada, "a1\r");
    bob_moves(club, "b1");
    desk_type(club.ada, "a2\r");
    bob_moves(club, "b2");
    desk_type(club.ada, "a3\r");
}

TEST(a_refused_value_stands_beside_its_field)
{
    struct club club = club_open();
    desk_click(club.ada, "Create a room");
    desk_type(club.ada, PRESS_DOWN "99\r");
    assert_int_equal(emulator_find(club.ada->screen, "3 to 19").y,
                     emulator_find(club.ada->screen, "▸ size").y);
    desk_type(club.ada, PRESS_RIGHT "line 9\r\r");
    assert_int_equal(emulator_find(club.ada->screen, "! ").y,
                     emulator_find(club.ada->screen, "  line").y);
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
    bob_moves(club, "b1");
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

    ada_wins(club);
    assert_true(ui_deadline_ms(club.ada->ui) == NEVER);
    desk_click(club.ada, "Leave");
    assert_true(ui_deadline_ms(club.ada->ui) == NEVER);
    desk_pass_time(club.ada, 5000);
    assert_int_equal(club.ada->shown.len, 0);
    club_close(club);
}

TEST(the_last_result_stays_during_a_series)
{
    struct club club = club_play(",'rounds':3");
    ada_wins(club);
    assert_shown(club.ada, "round 2 of 3");
    struct point result = emulator_find(club.ada->screen, "Round 1: ada won");
    assert_true(emulator_cell(club.ada->screen, result.x, result.y).attrs.bold);
    club_close(club);
}

TEST(a_series_shows_each_final_position_for_a_moment)
{
    struct club club = club_play(",'rounds':3");
    ada_wins(club);
    bob_moves(club, "c3");
    assert_shown(club.ada, "how the last round ended");
    desk_pass_time(club.ada, ui_deadline_ms(club.ada->ui) - club.ada->now_ms);
    assert_not_shown(club.ada, "how the last round ended");
    assert_true(ui_deadline_ms(club.ada->ui) == NEVER);
    club_close(club);
}

TEST(a_result_stays_with_those_who_played)
{
    struct club club = club_play("");
    ada_wins(club);
    struct desk *eve = desk_open(club.server, "eve");
    desk_click(eve, club.room);
    desk_click(club.ada, "Leave");
    desk_settle(eve);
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
    desk_settle(club.ada);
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
    desk_settle(club.ada);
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
    ada_wins(club);
    desk_click(club.ada, "Review");
    assert_shown(club.ada, "? mistake");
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
    desk_settle(club.ada);
    assert_shown(club.ada, "then: cy");
    peer_close(cy);
    peer_await(club.bob, "{'type':'room','away':[{'name':'cy'}]}");
    desk_settle(club.ada);
    desk_pass_time(club.ada, 7000);
    assert_shown(club.ada, "cy is away 0:07");
    club_close(club);
}

TEST(the_end_of_a_series_names_its_winner_in_the_banner)
{
    struct club club = club_play(",'rounds':2");
    ada_wins(club);
    peer_ok(club.bob, "{'type':'resign','room':'%s'}", club.room);
    desk_settle(club.ada);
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
    desk_click(club.ada, "Statistics");
    desk_click(club.ada, "Game or size");
    assert_shown(club.ada, "▸ game");
    club_close(club);
}

TEST(the_menu_keeps_the_bots_together_and_their_numbers)
{
    struct club club = club_open();
    int heading = emulator_find(club.ada->screen, "Against the computer").y;
    assert_int_equal(emulator_find(club.ada->screen, "2 Play the easy").y, heading + 1);
    assert_int_equal(emulator_find(club.ada->screen, "7 Play the expert").y, heading + 3);
    assert_int_equal(emulator_find(club.ada->screen, "4 Create a room").y, heading + 6);
    club_close(club);
}

TEST(a_challenge_is_accepted_with_a_click)
{
    struct club club = club_open();
    peer_ok(club.bob, "{'type':'challenge','name':'ada','game':'chess'}");
    desk_settle(club.ada);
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
    desk_settle(club.ada);
    assert_not_shown(club.ada, last);
    for (int i = 0; i < 30; i++)
        desk_type(club.ada, PRESS_DOWN);
    desk_type(club.ada, "\r");
    peer_await(club.bob, "{'type':'state','room':'%s'}", last);
    club_close(club);
}

TEST(a_plain_terminal_gets_ascii_and_no_colour)
{
    struct club club = club_play("");
    desk_set_terminal(club.ada,
                      (struct ui_terminal){.raw = true, .ansi = true, .cols = 80, .rows = 24});
    ada_wins(club);
    desk_type(club.ada, "\x0c");
    assert_lacks(club.ada->shown.data, "8;5;");
    for (const char *at = club.ada->shown.data; *at; at++)
        assert_in_range((unsigned char)*at, 1, '~');
    struct point won = emulator_find_cell(club.ada->screen, "a2");
    struct point other = emulator_find_cell(club.ada->screen, "b2");
    assert_int_equal(emulator_cell(club.ada->screen, won.x, won.y).chars[0], 'X');
    assert_int_equal(emulator_cell(club.ada->screen, won.x - 6, won.y).chars[0], '#');
    assert_int_equal(emulator_cell(club.ada->screen, other.x + 6, other.y).chars[0], '|');
    club_close(club);
}

static void act_at_random(struct desk *desk, struct rng *rng)
{
    static const char *const keys[] = {PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT, "\r",
                                       "\r",     "\t",       "\x1b[5~",  "\x1b[6~",   "\x1b[F"};
    size_t roll = rng_below(rng, 20);
    if (roll == 0)
        desk_set_terminal(desk, (struct ui_terminal){.raw = true,
                                                     .ansi = true,
                                                     .color = rng_below(rng, 2),
                                                     .unicode = rng_below(rng, 2),
                                                     .cols = 56 + rng_below(rng, 90),
                                                     .rows = 18 + rng_below(rng, 30)});
    else if (roll == 1)
        desk_escape(desk);
    else if (roll < 8)
        desk_click_at(desk, (struct point){(int)rng_below(rng, desk->terminal.cols),
                                           (int)rng_below(rng, desk->terminal.rows)});
    else
        desk_type(desk, keys[rng_below(rng, COUNT_OF(keys))]);
}

TEST(random_use_at_any_size_keeps_the_screen_whole)
{
    struct server *server = server_start(WORDS("--trust", "127.0.0.1"));
    struct rng rng = {11};
    for (const char *const *game =
             WORDS("tictactoe", "order", "connect", "gomoku", "chess", "ludo", "crazy");
         *game; game++) {
        struct desk *desk = desk_open(server, *game);
        desk_type(desk, "local ");
        desk_type(desk, *game);
        desk_type(desk, "\r\r");
        for (int i = 0; i < 100; i++) {
            act_at_random(desk, &rng);
            if (desk->terminal.cols < 64 || desk->terminal.rows < 20)
                assert_shown(desk, "too small");
            else
                assert_int_equal(emulator_find(desk->screen, "Ctrl-C quit").y,
                                 desk->terminal.rows - 1);
        }
        desk_close(desk);
    }
    server_finish(server);
}

static void add_random_grid(struct buf *out, struct rng *rng)
{
    static const char *const styles[] = {"ruled", "checkered", "plain"};
    static const char *const picks[] = {"cell", "column", "spot"};
    size_t rows = 1 + rng_below(rng, 26), cols = 1 + rng_below(rng, 26);
    buf_printf(out,
               "{'kind':'grid','style':'%s','pick':'%s','cols':'a b','rows':'1 22 3',"
               "'spots':[{'word':'a b','cell':0}],'last':[0],'win':[1]",
               styles[rng_below(rng, 3)], picks[rng_below(rng, 3)]);
    for (const char *const *layer = WORDS("cells", "ground"); *layer; layer++) {
        buf_printf(out, ",'%s':[", *layer);
        for (size_t i = 0; i < rows * cols; i++)
            buf_printf(out, "%s%c",
                       i == 0     ? "'"
                       : i % cols ? ""
                                  : "','",
                       ". xk"[rng_below(rng, 4)]);
        buf_add_text(out, "']");
        rows += rng_below(rng, 2);
    }
    buf_add_char(out, '}');
}

static void add_random_row(struct buf *out, struct rng *rng)
{
    buf_add_text(out, "{'kind':'row','label':'日本語日本語日本語日本語','items':[{}");
    for (size_t left = rng_below(rng, 2) * rng_below(rng, 70); left > 0; left--)
        buf_printf(out, ",{'text':'%.*s','word':'w'}", (int)rng_below(rng, 20),
                   "wwwwwwwwwwwwwwwwwwww");
    buf_add_text(out, "]}");
}

static void send_random_view(struct club club, struct rng *rng)
{
    struct buf line = {0};
    buf_printf(
        &line,
        "{'type':'state','room':'%s','round':1,'seq':2,'status':'playing',"
        "'turn':{'team':1,'player':'ada'},'legal':['a1 x','w','a b',''],'view':{'notes':['odd'],"
        "'legend':[{'key':'x','text':'XX','shape':'ring'},{'key':'k','glyph':'日'}],'zones':[{}",
        club.room);
    for (size_t left = rng_below(rng, 4); left > 0; left--) {
        buf_add_char(&line, ',');
        (rng_below(rng, 2) ? add_random_grid : add_random_row)(&line, rng);
    }
    buf_add_text(&line, "]}}");
    for (char *quote = line.data; (quote = strchr(quote, '\''));)
        *quote = '"';
    ui_message(club.ada->ui, line.data, line.len);
    buf_free(&line);
}

TEST(a_view_of_any_shape_is_drawn_or_said_not_to_fit)
{
    struct club club = club_play("");
    struct rng rng = {5};
    int drawn = 0;
    for (int i = 0; i < 150; i++) {
        send_random_view(club, &rng);
        struct ui_terminal terminal = club.ada->terminal;
        terminal.cols = 64 + rng_below(&rng, 120);
        terminal.rows = 20 + rng_below(&rng, 50);
        desk_set_terminal(club.ada, terminal);
        assert_shown(club.ada, "YOUR TURN");
        drawn += desk_shows(club.ada, "odd") && !desk_shows(club.ada, "too small");
    }
    assert_in_range(drawn, 40, 149);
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
        cmocka_unit_test(the_menu_keeps_the_bots_together_and_their_numbers),
        cmocka_unit_test(a_challenge_is_accepted_with_a_click),
        cmocka_unit_test(a_long_list_scrolls_under_the_arrows),
        cmocka_unit_test(a_plain_terminal_gets_ascii_and_no_colour),
        cmocka_unit_test(random_use_at_any_size_keeps_the_screen_whole),
        cmocka_unit_test(a_view_of_any_shape_is_drawn_or_said_not_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
