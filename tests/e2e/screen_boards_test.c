/* The games of tables, amounts, stacks and secret grids, played through the full screen. */
#include "base/text.h"
#include "tests/support/hot_seat.h"
#include "tests/support/test.h"

enum { MOST_MOVES = 3000, MOST_ARROWS = 30, MOVE_SIZE = 24, STATUS_ROW = 21 };
enum way { BY_MOUSE, BY_ARROWS, BY_TYPING, WAY_COUNT };

static void first_legal_move(struct desk *desk, char move[MOVE_SIZE])
{
    desk_type(desk, "moves\r");
    const char *list = strchr(strstr(emulator_text(desk->screen), "Your legal moves"), '\n');
    list += strspn(list, " \n");
    size_t len = strcspn(list, ",\n");
    while (list[len - 1] == ' ')
        len--;
    text_copy(move, MIN(len + 1, (size_t)MOVE_SIZE), list);
    desk_escape(desk);
}

/* A button or a row has a pointer, and a cell brackets. The teams' pointer is in the panel. */
static struct point find_focus(struct desk *desk)
{
    for (int y = STATUS_ROW; y > 0; y--) {
        for (int x = 0; x < (y == STATUS_ROW ? desk->screen->cols : desk->screen->cols / 2 + 5);
             x++) {
            uint32_t character = emulator_cell(desk->screen, x, y).chars[0];
            if (character == U'▸' || character == '[')
                return (struct point){x + 1, y};
        }
    }
    stop_test("Nothing has the focus:\n%s", emulator_text(desk->screen));
}

static void walk_to(struct desk *desk, struct point cell)
{
    for (int arrows = 0; arrows < MOST_ARROWS; arrows++) {
        struct point at = find_focus(desk);
        if (at.y == cell.y && at.x <= cell.x && at.x + 1 >= cell.x)
            return;
        desk_type(desk, at.y < cell.y   ? PRESS_DOWN
                        : at.y > cell.y ? PRESS_UP
                        : at.x < cell.x ? PRESS_RIGHT
                                        : PRESS_LEFT);
    }
    stop_test("The arrows do not lead there:\n%s", emulator_text(desk->screen));
}

static void pick_cells(struct desk *desk, char *move, enum way way)
{
    for (const char *cell; (cell = strsep(&move, " "));) {
        if (way == BY_MOUSE) {
            desk_click_at(desk, emulator_find_cell(desk->screen, cell));
        } else {
            walk_to(desk, emulator_find_cell(desk->screen, cell));
            desk_type(desk, "\r");
        }
    }
}

/* Where moves are not cells, whatever has the focus must be worth playing. */
static void make_a_move(struct desk *desk, bool by_cells, enum way way)
{
    char move[MOVE_SIZE];
    if (way == BY_TYPING || by_cells)
        first_legal_move(desk, move);
    if (way == BY_TYPING) {
        desk_type(desk, move);
        desk_type(desk, "\r");
    } else if (by_cells) {
        pick_cells(desk, move, way);
    } else if (way == BY_MOUSE) {
        desk_click_at(desk, find_focus(desk));
    } else {
        desk_type(desk, "\r");
    }
}

/* The ways take turns, each for a few moves. */
static void play_to_the_end(struct hot_seat table, bool by_cells)
{
    for (int moves = 0; !desk_shows(table.desk, "Play again"); moves++) {
        assert_in_range(moves, 0, MOST_MOVES);
        if (desk_shows(table.desk, "OVER TO"))
            desk_type(table.desk, "\r");
        make_a_move(table.desk, by_cells, (enum way)(moves / 3 % WAY_COUNT));
    }
    get_up(table);
}

TEST(every_way_of_playing_reaches_the_end)
{
    play_to_the_end(sit_down("landlord turns 10"), false);
    play_to_the_end(sit_down("pardon"), false);
    play_to_the_end(sit_down("draughts"), true);
    struct hot_seat table = sit_down("sea-battle");
    desk_type(table.desk, "\rrandom\r\rrandom\r");
    play_to_the_end(table, true);
}

static void press_enter_until(struct desk *desk, const char *text)
{
    for (int keys = 0; !desk_shows(desk, text); keys++) {
        assert_in_range(keys, 0, MOST_MOVES);
        desk_type(desk, "\r");
    }
}

TEST(a_roll_takes_one_key_and_places_can_be_looked_at)
{
    struct hot_seat table = sit_down("landlord players 6");
    struct desk *desk = table.desk;
    assert_shown(desk, "Cyan   $1600 $1600");
    assert_shown(desk, "R+⁶");
    desk_click(desk, " A ");
    assert_shown(desk, "Alder Row (alder), $50");
    desk_type(desk, "\r");
    assert_shown(desk, "▸Roll");
    desk_type(desk, "\r");
    assert_shown(desk, "Red rolled");
    desk_resize(desk, 160, 50);
    assert_shown(desk, "Bandstand");
    assert_shown(desk, "$390");
    assert_shown(desk, "Cyan Player 6");
    get_up(table);
}

TEST(an_amount_is_typed_picked_or_set)
{
    struct hot_seat table = sit_down("landlord players 4");
    struct desk *desk = table.desk;
    press_enter_until(desk, "Auction it");
    desk_click(desk, "Auction it");
    desk_click(desk, "Bid $");
    assert_shown(desk, "type 10 to ");
    desk_type(desk, "$37\r");
    assert_shown(desk, "Top bid $37");
    desk_click(desk, "Bid $");
    desk_click(desk, "+10 ");
    desk_click(desk, "-1 ");
    desk_click(desk, "bid 56");
    assert_shown(desk, "Top bid $56");
    desk_type(desk, "bid\r\r");
    assert_shown(desk, "Top bid $66");
    desk_type(desk, "81\r");
    assert_shown(desk, "Top bid $81");
    get_up(table);
}

TEST(two_grids_stand_side_by_side_and_a_fleet_is_covered_between_turns)
{
    struct hot_seat table = sit_down("sea-battle");
    struct desk *desk = table.desk;
    desk_type(desk, "\r\r");
    desk_click(desk, "Down");
    assert_shown(desk, "■");
    assert_int_equal(emulator_find(desk->screen, "Blue's waters").y,
                     emulator_find(desk->screen, "Your fleet").y);
    desk_click(desk, "The rest at random");
    desk_type(desk, "\rrandom\r");
    assert_not_shown(desk, "■");
    desk_click(desk, "Show my side");
    assert_shown(desk, "■");

    desk_resize(desk, 40, 24);
    assert_not_shown(desk, "■");
    desk_type(desk, "\x1b[F");
    assert_shown(desk, "■");
    get_up(table);
}

TEST(a_board_is_flipped_and_its_cells_keep_their_names)
{
    struct hot_seat table = sit_down("chess");
    struct desk *desk = table.desk;
    struct point was = emulator_find_cell(desk->screen, "a1");
    desk_click(desk, "Flip");
    struct point now = emulator_find_cell(desk->screen, "h8");
    assert_true(now.x == was.x && now.y == was.y);
    pick_cells(desk, (char[]){"g1 f3"}, BY_MOUSE);
    assert_shown(desk, "1. Nf3");
    get_up(table);
}

TEST(chess_counts_its_moves_one_way_and_the_review_steps_by_a_click)
{
    struct hot_seat table = sit_down("chess");
    struct desk *desk = table.desk;
    desk_type(desk, "f3\re5\rg4\rQh4\r");
    assert_shown(desk, "2. g4");
    assert_shown(desk, "Move 2");
    assert_not_shown(desk, "Move 3");
    desk_click(desk, "Review");
    assert_shown(desk, "g4 ?");
    struct point graph = emulator_find(desk->screen, "White's chances");
    desk_click_at(desk, (struct point){(int)desk->terminal.cols - 2, graph.y + 1});
    assert_shown(desk, "Move 2 of 2: Black played Qh4#");
    assert_shown(desk, "chances: 0%");
    desk_click_at(desk, (struct point){graph.x, graph.y + 1});
    assert_shown(desk, "a round of 2 moves");
    desk_type(desk, "2\r");
    assert_shown(desk, "Move 2 of 2: White played g4");
    desk_click(desk, "e5");
    assert_shown(desk, "Move 1 of 2: Black played e5");
    get_up(table);
}

TEST(a_narrow_window_stacks_the_room_and_a_smaller_one_gets_lines)
{
    struct hot_seat table = sit_down("chess");
    struct desk *desk = table.desk;
    desk_resize(desk, 40, 24);
    assert_true(emulator_find(desk->screen, "Resign").y > emulator_find_cell(desk->screen, "a1").y);
    pick_cells(desk, (char[]){"e2 e4"}, BY_MOUSE);
    assert_shown(desk, "White played e4");
    desk_type(desk, "e");
    desk_resize(desk, 39, 24);
    assert_false(desk->screen->on_alternate_screen);
    desk_type(desk, "5\r");
    desk_resize(desk, 63, 30);
    assert_true(desk->screen->on_alternate_screen);
    assert_shown(desk, "Black played e5");
    get_up(table);
}

TEST(a_cross_of_two_rows_has_gaps_between_its_arms)
{
    struct hot_seat table = sit_down("tictactoe size 5");
    desk_type(table.desk, "a1\rb2\r");
    assert_shown(table.desk, "│ ▀▄▀ │");
    assert_shown(table.desk, "│ ▀ ▀ │");
    get_up(table);
}

TEST(a_forced_jump_takes_one_key)
{
    struct hot_seat table = sit_down("draughts");
    desk_type(table.desk, "c3 d4\rf6 e5\r");
    assert_shown(table.desk, "▸d4xf6");
    desk_type(table.desk, "\r");
    assert_shown(table.desk, "3. d4xf6");
    get_up(table);
}

TEST(line_mode_names_players_stacks_and_places)
{
    struct hot_seat table = sit_down("landlord");
    desk_type(table.desk, "line\r");
    assert_shown(table.desk, "Blue (Player 2)  $1600");
    assert_shown(table.desk, "Stacks: gate x2");
    desk_type(table.desk, "\r");
    assert_shown(table.desk, "Red rolled");
    desk_type(table.desk, "places\r");
    assert_shown(table.desk, "Grand Arcade (grand), $390");
    get_up(table);
}

TEST(the_widest_boards_are_drawn_at_any_width_that_holds_them)
{
    for (const char *const *game = WORDS("landlord", "sea-battle", "gomoku size 19"); *game;
         game++) {
        struct hot_seat table = sit_down(*game);
        desk_type(table.desk, "ready\r");
        for (size_t cols = 43; cols <= 80; cols++) {
            desk_resize(table.desk, cols, 20 + cols % 5);
            assert_not_shown(table.desk, "too narrow");
            assert_shown(table.desk, "Resign");
        }
        desk_resize(table.desk, 40, 24);
        assert_int_equal(desk_shows(table.desk, "too narrow"), strchr(*game, '9') != NULL);
        get_up(table);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_playing_reaches_the_end),
        cmocka_unit_test(a_roll_takes_one_key_and_places_can_be_looked_at),
        cmocka_unit_test(an_amount_is_typed_picked_or_set),
        cmocka_unit_test(two_grids_stand_side_by_side_and_a_fleet_is_covered_between_turns),
        cmocka_unit_test(a_board_is_flipped_and_its_cells_keep_their_names),
        cmocka_unit_test(chess_counts_its_moves_one_way_and_the_review_steps_by_a_click),
        cmocka_unit_test(a_narrow_window_stacks_the_room_and_a_smaller_one_gets_lines),
        cmocka_unit_test(a_cross_of_two_rows_has_gaps_between_its_arms),
        cmocka_unit_test(a_forced_jump_takes_one_key),
        cmocka_unit_test(line_mode_names_players_stacks_and_places),
        cmocka_unit_test(the_widest_boards_are_drawn_at_any_width_that_holds_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
