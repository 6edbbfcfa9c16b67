/* Parts of views that no game has yet, and the panes that scroll, in both modes. */
#include "tests/support/club.h"
#include "tests/support/test.h"

#define DIVIDED                                                                                    \
    "'zones':[{'kind':'grid','cells':['x...','....','....','....'],'cols':'a b c d','rows':'1 2 "  \
    "3 4',"                                                                                        \
    "'block_rows':2,'block_cols':2}]"

/* In the members, ' stands for ". */
static void hear_state(struct club club, const char *members)
{
    struct buf line = {0};
    buf_printf(
        &line,
        "{'type':'state','room':'%s','round':1,'seq':9,'status':'playing','sides':['x','o'],%s}",
        club.room, members);
    for (char *quote = line.data; (quote = strchr(quote, '\''));)
        *quote = '"';
    ui_message(club.ada->ui, line.data, line.len);
    buf_free(&line);
    desk_type(club.ada, "");
}

static void hear_turn(struct club club, const char *legal, const char *view)
{
    struct buf members = {0};
    buf_printf(&members, "'turn':{'team':1,'player':'ada'},'legal':[%s],'view':{%s}", legal, view);
    hear_state(club, members.data);
    buf_free(&members);
}

static uint32_t character_at(struct desk *desk, const char *cell)
{
    struct point point = emulator_find_cell(desk->screen, cell);
    return emulator_cell(desk->screen, point.x, point.y).chars[0];
}

TEST(dividers_are_drawn_and_legal_cells_marked_unless_any_free_one_will_do)
{
    struct club club = club_play("");
    assert_not_shown(club.ada, "●");
    hear_turn(club, "'b1','c3'", DIVIDED);
    assert_shown(club.ada, "═╬═");
    assert_int_equal(character_at(club.ada, "b1"), U'●');
    assert_int_equal(character_at(club.ada, "c3"), U'●');
    assert_int_not_equal(character_at(club.ada, "b2"), U'●');
    desk_type(club.ada, "line\r");
    assert_shown(club.ada, "1 |x |  H  |  |");
    assert_shown(club.ada, "+==+==+==+==+");
    desk_type(club.ada, "flip\r");
    assert_shown(club.ada, "1 |  |  H  |x |");
    club_close(club);
}

/* Adds `count` elements, each of which is `before`, its number from 1, and `after`. */
static void add_numbered(struct buf *out, int count, const char *before, const char *after)
{
    for (int i = 1; i <= count; i++)
        buf_printf(out, "%s%s%d%s", i > 1 ? "," : "", before, i, after);
}

TEST(a_long_table_scrolls_by_wheel_keys_and_its_scrollbar)
{
    struct club club = club_play("");
    struct desk *desk = club.ada;
    struct buf view = {0};
    buf_add_text(&view, DIVIDED);
    buf_truncate(&view, view.len - 1);
    buf_add_text(&view, ",{'kind':'table','label':'Lots','heads':['Lot','Price'],'rows':[");
    add_numbered(&view, 31, "{'cells':['lot ", ".','$5']}");
    buf_add_text(&view, ",{'cells':['the last','$9'],'word':'last','side':'x'}]}]");
    hear_turn(club, "'sell last'", view.data);
    buf_free(&view);
    assert_not_shown(desk, "the last");
    desk_wheel(desk, "lot 1.", true);
    assert_not_shown(desk, "lot 1.");
    desk_click(desk, "▲");
    assert_shown(desk, "lot 1.");
    desk_type(desk, "\x1b[F");
    assert_shown(desk, "the last ada");
    desk_type(desk, "\x1b[H");
    desk_click(desk, "sell");
    assert_shown(desk, "▸the last");
    desk_type(desk, "line\r");
    assert_shown(desk, "the last (ada)  $9");
    club_close(club);
}

TEST(the_last_of_many_buttons_for_a_move_can_be_reached)
{
    struct club club = club_play("");
    struct buf legal = {0};
    add_numbered(&legal, 80, "'word", "'");
    hear_turn(club, legal.data, DIVIDED);
    buf_free(&legal);
    assert_not_shown(club.ada, "word80");
    desk_type(club.ada, "\x1b[F");
    assert_shown(club.ada, "word80");
    club_close(club);
}

TEST(the_moves_fill_the_free_rows_and_scroll_apart_from_the_chat)
{
    struct club club = club_play("");
    struct desk *desk = club.ada;
    for (int move = 1; move <= 60; move++) {
        struct buf members = {0};
        buf_printf(&members, "'move_count':%d,'mover':%d,'last':'m%d.','view':{" DIVIDED "}", move,
                   2 - move % 2, move);
        hear_state(club, members.data);
        buf_free(&members);
    }
    assert_shown(desk, "m53.");
    assert_not_shown(desk, "m1.");
    for (int i = 0; i < 6; i++)
        peer_ok(club.bob, "{'type':'say','room':'%s','text':'line %d'}", club.room, i);
    desk_catch_up(desk);
    assert_not_shown(desk, "line 0");
    desk_wheel(desk, "<bob>", false);
    assert_shown(desk, "line 0");
    assert_shown(desk, "m60.");
    for (int notches = 0; notches < 12; notches++)
        desk_wheel(desk, ". m", false);
    assert_shown(desk, "m1.");
    club_close(club);
}

TEST(buttons_between_team_rounds_fold_and_leave_room_for_chat)
{
    struct club club = club_open();
    struct desk *desk = club.ada;
    desk_type(
        desk,
        "create tictactoe teams 3\r\rbot easy 2\rstart\rresign now\rsay one\rsay two\rsay three\r");
    assert_shown(desk, "<ada> one");
    assert_not_shown(desk, "To team 2");
    desk_click(desk, "More");
    assert_shown(desk, "To team 2");
    desk_click(desk, "Fewer");
    assert_not_shown(desk, "To team 2");
    club_close(club);
}

TEST(eight_sides_are_listed_and_second_of_them_has_not_lost)
{
    struct club club = club_play("");
    struct buf line = {0};
    buf_printf(&line,
               "{\"type\":\"room\",\"room\":\"%s\",\"game\":\"tictactoe\",\"teams\":[{\"players\":["
               "\"ada\"]},",
               club.room);
    add_numbered(&line, 7, "{\"players\":[\"player", "\"]}");
    buf_add_text(&line, "]}");
    ui_message(club.ada->ui, line.data, line.len);
    buf_clear(&line);
    buf_printf(&line,
               "{\"type\":\"state\",\"room\":\"%s\",\"round\":1,\"seq\":9,\"status\":\"over\","
               "\"result\":{\"winners\":[8],\"places\":[2,3,4,5,6,7,8,1]}}",
               club.room);
    ui_message(club.ada->ui, line.data, line.len);
    buf_free(&line);
    desk_type(club.ada, "");
    assert_shown(club.ada, "2nd of 8");
    assert_not_shown(club.ada, "YOU LOSE");
    assert_int_equal(emulator_find(club.ada->screen, "1st").y,
                     emulator_find(club.ada->screen, "8th").y + 1);
    club_close(club);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dividers_are_drawn_and_legal_cells_marked_unless_any_free_one_will_do),
        cmocka_unit_test(a_long_table_scrolls_by_wheel_keys_and_its_scrollbar),
        cmocka_unit_test(the_last_of_many_buttons_for_a_move_can_be_reached),
        cmocka_unit_test(the_moves_fill_the_free_rows_and_scroll_apart_from_the_chat),
        cmocka_unit_test(buttons_between_team_rounds_fold_and_leave_room_for_chat),
        cmocka_unit_test(eight_sides_are_listed_and_second_of_them_has_not_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
