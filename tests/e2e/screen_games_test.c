/* Every kind of board and move, played through the full screen. */
#include "tests/support/hot_seat.h"
#include "tests/support/test.h"

enum { MOVE_MAX_BYTES = 1024, MOST_KEYS = 3000 };

static void click_cells(struct desk *desk, const char *const *cells)
{
    for (; *cells; cells++)
        desk_click_at(desk, emulator_find_cell(desk->screen, *cells));
}

static uint32_t character_at(struct desk *desk, const char *cell, int right)
{
    struct point point = emulator_find_cell(desk->screen, cell);
    return emulator_cell(desk->screen, point.x + right, point.y).chars[0];
}

TEST(a_piece_shows_where_it_can_go)
{
    struct hot_seat table = sit_down("chess");
    struct desk *desk = table.desk;
    click_cells(desk, WORDS("g1"));
    assert_int_equal(character_at(desk, "f3", 0), U'●');
    assert_int_equal(character_at(desk, "h3", 0), U'●');
    assert_int_not_equal(character_at(desk, "g3", 0), U'●');
    desk_escape(desk);
    assert_not_shown(desk, "●");

    click_cells(desk, WORDS("e4"));
    assert_shown(desk, "cannot pick e4");
    click_cells(desk, WORDS("a2", "f2", "f3", "e7", "e5", "g2", "g4", "d8", "h4"));
    assert_shown(desk, "checkmate");
    get_up(table);
}

TEST(a_word_that_is_not_on_the_board_is_a_button)
{
    struct hot_seat table = sit_down("chess");
    desk_type(table.desk, "a4\rb5\raxb5\ra6\rbxa6\rBb7\raxb7\rNc6\r");
    click_cells(table.desk, WORDS("b7", "a8"));
    desk_click(table.desk, "Knight");
    assert_shown(table.desk, "5. bxa8=N");
    get_up(table);
}

TEST(arrows_pick_a_cell_and_then_a_mark)
{
    struct hot_seat table = sit_down("order");
    desk_type(table.desk, "\r");
    assert_shown(table.desk, "d4, then ▸X");
    desk_escape(table.desk);
    desk_type(table.desk, PRESS_UP "\r" PRESS_RIGHT "\r" PRESS_LEFT "\r\r");
    assert_shown(table.desk, "1. d3 o         2. c3 x");
    get_up(table);
}

TEST(a_click_anywhere_in_a_column_plays_it)
{
    struct hot_seat table = sit_down("connect");
    struct point label = emulator_find(table.desk->screen, "▼4");
    for (int move = 0; move < 7; move++)
        desk_click_at(table.desk, (struct point){label.x + move % 2 * 6, label.y + 3 * move});
    assert_shown(table.desk, "7. 4");
    assert_shown(table.desk, "Congratulations, Player 1");
    get_up(table);
}

TEST(the_largest_board_fits_the_usual_window)
{
    struct hot_seat table = sit_down("gomoku size 19");
    click_cells(table.desk, WORDS("s19", "a1"));
    assert_int_equal(character_at(table.desk, "s19", 0), 'X');
    assert_int_equal(character_at(table.desk, "a1", 0), 'O');
    assert_shown(table.desk, "YOUR TURN Player 1");
    desk_type(table.desk, PRESS_RIGHT PRESS_RIGHT);
    assert_int_equal(character_at(table.desk, "a1", -1), '(');
    assert_int_equal(character_at(table.desk, "c1", -1), '[');
    get_up(table);
}

TEST(a_winning_mark_keeps_its_shape_inside_heavy_lines)
{
    struct hot_seat table = sit_down("order");
    struct desk *desk = table.desk;
    desk_type(desk, "a2 x\rb2 x\rc2 x\rd2 x\rf5 x\re2 x\r");
    assert_shown(desk, "┏━━━━━┳━━━━━┳━━━━━┳━━━━━┳━━━━━┓");
    struct point won = emulator_find_cell(desk->screen, "b2");
    struct point other = emulator_find_cell(desk->screen, "f5");
    for (int right = -2; right <= 2; right++) {
        VTermScreenCell mark = emulator_cell(desk->screen, won.x + right, won.y);
        VTermScreenCell usual = emulator_cell(desk->screen, other.x + right, other.y);
        assert_int_equal(mark.chars[0], usual.chars[0]);
        assert_true(mark.chars[0] <= ' ' || vterm_color_is_equal(&mark.fg, &usual.fg));
    }
    get_up(table);
}

TEST(sides_and_the_last_move_are_told_by_more_than_colour)
{
    struct hot_seat table = sit_down("chess");
    desk_type(table.desk, "e4\r");
    assert_int_equal(character_at(table.desk, "e4", 0), U'♙');
    assert_int_equal(character_at(table.desk, "e7", 0), U'♟');
    assert_int_equal(character_at(table.desk, "e4", -2), '(');
    get_up(table);

    table = sit_down("connect");
    desk_type(table.desk, "1\r");
    assert_shown(table.desk, "● Red");
    assert_shown(table.desk, "○ Yellow");
    assert_shown(table.desk, "◀");
    get_up(table);
}

TEST(a_card_game_offers_its_stock_as_a_button_and_no_undo)
{
    struct hot_seat table = sit_down("tictactoe");
    assert_shown(table.desk, "Undo");
    get_up(table);

    table = sit_down("crazy");
    desk_type(table.desk, "\r");
    assert_shown(table.desk, "Offer draw");
    assert_not_shown(table.desk, "Undo");
    desk_click(table.desk, "Take a card");
    assert_shown(table.desk, "Red Player 1: 8 cards");
    get_up(table);
}

TEST(a_large_window_is_filled_by_a_board_of_many_cells)
{
    struct hot_seat table = sit_down("gomoku");
    desk_resize(table.desk, 160, 50);
    assert_int_equal(emulator_find(table.desk->screen, "╰").y, 46);
    assert_int_equal(emulator_find(table.desk->screen, "╭").y, 1);
    get_up(table);
}

static bool shows_hand(struct desk *desk)
{
    const char *hand = strstr(emulator_text(desk->screen), "Your hand");
    return hand &&
           (strstr(hand, "♠") || strstr(hand, "♥") || strstr(hand, "♦") || strstr(hand, "♣"));
}

TEST(a_hand_is_covered_until_its_player_is_ready_and_may_grow_long)
{
    struct hot_seat table = sit_down("crazy");
    struct desk *desk = table.desk;
    for (int taken = 0; taken < 36; taken++) {
        assert_false(shows_hand(desk));
        desk_type(desk, "\r");
        assert_true(shows_hand(desk));
        struct point stock = emulator_find(desk->screen, "Stock");
        desk_click_at(desk, (struct point){stock.x + 2, stock.y + 1});
    }
    assert_shown(desk, "Red Player 1: 25 cards");
    assert_not_shown(desk, "too narrow");
    get_up(table);
}

/* The focus always rests on something that can be played. */
static void press_enter_to_the_end(struct desk *desk)
{
    for (int keys = 0; !desk_shows(desk, "Play again"); keys++) {
        assert_in_range(keys, 0, MOST_KEYS);
        desk_type(desk, "\r");
        assert_int_not_equal(desk->shown.len, 0);
    }
}

TEST(enter_alone_finishes_a_game_of_cards)
{
    struct hot_seat table = sit_down("crazy players 3");
    press_enter_to_the_end(table.desk);
    get_up(table);
}

TEST(an_enter_that_is_held_down_stops_at_the_result)
{
    struct hot_seat table = sit_down("crazy players 3");
    press_enter_to_the_end(table.desk);
    for (int i = 0; i < 30; i++) {
        desk_pass_time(table.desk, 30);
        desk_type(table.desk, "\r");
        assert_shown(table.desk, "Play again");
    }
    desk_pass_time(table.desk, 500);
    desk_type(table.desk, "\r");
    assert_shown(table.desk, "round 2");
    get_up(table);
}

/* The first row that has anything on the table. */
static int top_of_board(struct desk *desk)
{
    for (int y = 1; y < (int)desk->terminal.rows; y++)
        for (int x = 0; x < (int)desk->terminal.cols / 2; x++)
            if (emulator_cell(desk->screen, x, y).chars[0] > ' ')
                return y;
    return 0;
}

TEST(enter_alone_finishes_a_game_of_dice_and_the_board_stays_put)
{
    struct hot_seat table = sit_down("ludo tokens 2");
    int top = top_of_board(table.desk);
    press_enter_to_the_end(table.desk);
    assert_not_shown(table.desk, "Die");
    assert_int_equal(top_of_board(table.desk), top);
    get_up(table);
}

/* Between two windows, as a board at one keyboard may turn round. */
static void assert_cheap_moves(const char *game, const char *const *moves)
{
    struct server *server = server_start(NULL);
    struct desk *desks[] = {desk_open(server, "ada"), desk_open(server, "bob")};
    desk_type(desks[0], "create\r");
    desk_type(desks[0], game);
    desk_type(desks[0], "\r\r");
    desk_catch_up(desks[1]);
    desk_click(desks[1], "join ");
    desk_catch_up(desks[0]);
    for (size_t i = 0; moves[i]; i++) {
        desk_type(desks[i % 2], moves[i]);
        desk_type(desks[i % 2], "\r");
        desk_catch_up(desks[1 - i % 2]);
        assert_shown(desks[1 - i % 2], "YOUR TURN");
        assert_in_range(desks[0]->shown.len, 1, MOVE_MAX_BYTES - 1);
        assert_in_range(desks[1]->shown.len, 1, MOVE_MAX_BYTES - 1);
    }
    desk_close(desks[0]);
    desk_close(desks[1]);
    server_finish(server);
}

TEST(an_ordinary_move_costs_under_a_kilobyte)
{
    assert_cheap_moves("tictactoe", WORDS("b2", "a1", "c3", "a3", "a2", "c2", "b1", "b3"));
    assert_cheap_moves("order", WORDS("c3 x", "d4 o", "a1 o", "f6 x"));
    assert_cheap_moves("connect", WORDS("4", "4", "3", "5", "1"));
    assert_cheap_moves("tictactoe clock 5+3", WORDS("b2", "a1", "c3", "a3"));
    assert_cheap_moves("chess clock 5+3", WORDS("e4", "d5", "exd5", "Qxd5", "Nc3", "Qa5"));
    assert_cheap_moves("gomoku size 19", WORDS("j10", "a1", "s19", "k11"));
    assert_cheap_moves("chess",
                       WORDS("e4", "d5", "exd5", "Qxd5", "Nc3", "Qa5", "d4", "Nf6", "Nf3", "Bg4",
                             "h3", "Bxf3", "Qxf3", "c6", "Bd2", "Nbd7", "Bc4", "e6"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_shows_where_it_can_go),
        cmocka_unit_test(a_word_that_is_not_on_the_board_is_a_button),
        cmocka_unit_test(arrows_pick_a_cell_and_then_a_mark),
        cmocka_unit_test(a_click_anywhere_in_a_column_plays_it),
        cmocka_unit_test(the_largest_board_fits_the_usual_window),
        cmocka_unit_test(a_winning_mark_keeps_its_shape_inside_heavy_lines),
        cmocka_unit_test(sides_and_the_last_move_are_told_by_more_than_colour),
        cmocka_unit_test(a_card_game_offers_its_stock_as_a_button_and_no_undo),
        cmocka_unit_test(a_large_window_is_filled_by_a_board_of_many_cells),
        cmocka_unit_test(a_hand_is_covered_until_its_player_is_ready_and_may_grow_long),
        cmocka_unit_test(enter_alone_finishes_a_game_of_cards),
        cmocka_unit_test(enter_alone_finishes_a_game_of_dice_and_the_board_stays_put),
        cmocka_unit_test(an_ordinary_move_costs_under_a_kilobyte),
        cmocka_unit_test(an_enter_that_is_held_down_stops_at_the_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
