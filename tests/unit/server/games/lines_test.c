/* The rules, spellings and views of tic-tac-toe, gomoku, Connect Four and Order and Chaos. */
#include "games/mnk.h"
#include "games/order_chaos.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"
#include "tests/support/views.h"

static void expect_end(const char *name, const char *transcript, const char *places,
                       const char *reason)
{
    void *state = variants_position_in(name, transcript);
    moves_expect_outcome(variants_named(name).game, state, places, reason);
    free(state);
}

static void expect_actor(const char *name, const char *transcript, int actor)
{
    void *state = variants_position_in(name, transcript);
    assert_int_equal(variants_named(name).game->actor(state), actor);
    free(state);
}

static void expect_view(const char *name, const char *transcript, const char *part)
{
    void *state = variants_position_in(name, transcript);
    views_expect(variants_named(name).game, state, SIDE_NONE, part);
    free(state);
}

static uint64_t fingerprint(const char *name, const char *transcript)
{
    void *state = variants_position_in(name, transcript);
    uint64_t hash = variants_named(name).game->fingerprint(state);
    free(state);
    return hash;
}

TEST(a_cell_has_many_spellings)
{
    static const char *const spellings[] = {"c2",   "C2",     "c 2",       "2,3",   "2 3", "2, 3",
                                            "2 ,3", "(2, 3)", "( 2 , 3 )", "(2 3)", "7",   " 07\t"};
    void *state = variants_position_in("tictactoe rows=3 cols=4", "");
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        moves_expect_read(&tictactoe_game, state, spellings[i], "c2");
    moves_expect_read(&tictactoe_game, state, "12", "d3");
    moves_expect_read(&tictactoe_game, state, "1 2", "b1");
    free(state);

    state = variants_position_in("tictactoe size=19", "");
    moves_expect_read(&tictactoe_game, state, "361", "s19");
    moves_expect_read(&tictactoe_game, state, "11,2", "b11");
    moves_expect_refused(&tictactoe_game, state, "362", "off the board");
    free(state);
}

TEST(a_refused_cell_is_taken_off_the_board_or_unreadable)
{
    static const char *const off[] = {"d1",  "a4",  "a0",  "0",         "10",
                                      "0,1", "1,0", "1,4", "4294967297"};
    static const char *const unreadable[] = {"b",  "bb2",  "b2b",  "1,",
                                             ",1", "(1,1", "1,1)", "1 1 1"};
    void *state = variants_position_in("tictactoe", "b2");
    moves_expect_refused(&tictactoe_game, state, "5", "b2 (number 5) is already taken");
    for (size_t i = 0; i < COUNT_OF(off); i++)
        moves_expect_refused(&tictactoe_game, state, off[i],
                             "off the board. Cells go from a1 to c3");
    for (size_t i = 0; i < COUNT_OF(unreadable); i++)
        moves_expect_refused(&tictactoe_game, state, unreadable[i], "cannot be read");
    free(state);
}

TEST(first_changes_who_begins_and_not_who_is_x)
{
    expect_actor("tictactoe first=o", "", 1);
    expect_view("tictactoe first=o", "b2,a1", "x..\n.o.\n...\nlast 0\n");
    expect_end("tictactoe first=o", "a1,a2,b1,b2,c1", "21", "line");
}

TEST(a_full_board_is_a_draw_unless_the_last_mark_makes_a_line)
{
    expect_end("tictactoe", "a1,b1,c1,b2,a2,c2,b3,a3,c3", "00", "full");
    expect_end("tictactoe", "a1,b1,c1,a2,a3,c2,c3,b3,b2", "12", "line");
    expect_view("tictactoe", "a1,b1,c1,a2,a3,c2,c3,b3,b2", "win 0 4 8 2 6\n");
}

TEST(lines_do_not_wrap_round_the_edge)
{
    expect_actor("tictactoe size=4 line=3", "c1,a4,d1,c4,a2", 1);
    expect_actor("tictactoe size=4 line=3", "b1,a4,a2,c4,d2", 1);
}

TEST(six_in_a_row_win_at_gomoku_unless_it_is_exact)
{
    const char *five = "a1,a3,b1,c3,c1,e3,d1,g3,e1";
    const char *six = "a1,a3,b1,c3,c1,e3,e1,g3,f1,i3,d1";
    expect_end("gomoku", five, "12", "line");
    expect_end("gomoku exact=1", five, "12", "line");
    expect_end("gomoku", six, "12", "line");
    expect_actor("gomoku exact=1", six, 1);
}

TEST(discs_fall_and_a_full_column_is_refused)
{
    void *state = variants_position_in("connect4 rows=4 cols=5", "2,2,2,2,3");
    views_expect(&connect4_game, state, 0, ".y...\n.r...\n.y...\n.rr..\nlast 17\n");
    moves_expect_legal(&connect4_game, state, "1,3,4,5");
    moves_expect_refused(&connect4_game, state, "2", "Column 2 is full");
    moves_expect_refused(&connect4_game, state, "6", "from 1 to 5");
    moves_expect_refused(&connect4_game, state, "b2", "cannot be read");
    free(state);
    expect_end("connect4", "1,2,2,3,3,4,3,4,4,7,4", "12", "line");
    expect_end("connect4 rows=4 cols=4", "1,2,1,2,3,4,3,4,2,1,2,1,4,3,4,3", "00", "full");
}

TEST(a_mark_goes_before_or_after_its_cell)
{
    static const char *const spellings[] = {"c2 o",  "c2o",   "o c2",  "OC2",      "2,3 o", "2 3 O",
                                            "o 2,3", "2,3,o", "o,2,3", "(2, 3) o", "9o",    "o 9"};
    void *state = variants_position_in("order-chaos", "a1 x");
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        moves_expect_read(&order_chaos_game, state, spellings[i], "c2 o");
    moves_expect_refused(&order_chaos_game, state, "9", "c2 x or c2 o");
    moves_expect_refused(&order_chaos_game, state, "a1 o", "already taken");
    moves_expect_refused(&order_chaos_game, state, "g1 o", "off the board");
    moves_expect_refused(&order_chaos_game, state, "x", "cannot be read");
    moves_expect_refused(&order_chaos_game, state, "x c2 o", "cannot be read");
    free(state);
}

TEST(a_line_is_orders_whoever_completes_it)
{
    const char *six = "a1 o,b1 o,c1 o,e1 o,f1 o,d1 o";
    expect_end("order-chaos", "f6 o,b1 x,c2 x,d3 x,e4 x,f5 x", "12", "line");
    expect_end("order-chaos", six, "12", "line");
    expect_actor("order-chaos exact=1", six, SIDE_ORDER);
}

/* By the definition: of the 32 stretches, those that do not hold both marks. */
static int open_stretches(const struct board *board)
{
    static const int steps[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int stretches = 0;
    int open = 0;
    for (int i = 0; i < 4 * board_area(board); i++) {
        int counts[3] = {0};
        int row = i / 4 / board->cols;
        int col = i / 4 % board->cols;
        int length = 0;
        for (; length < ORDER_CHAOS_LINE && board_has(board, row, col); length++) {
            counts[board_at(board, row, col)]++;
            row += steps[i % 4][0];
            col += steps[i % 4][1];
        }
        stretches += length == ORDER_CHAOS_LINE;
        open += length == ORDER_CHAOS_LINE && !(counts[MARK_X] && counts[MARK_O]);
    }
    assert_int_equal(stretches, 32);
    return open;
}

TEST(chaos_wins_as_soon_as_every_stretch_holds_both_marks)
{
    struct rng rng = {1};
    int early_wins = 0;
    for (int round = 0; round < 200; round++) {
        struct order_chaos *state = variants_position_in("order-chaos", "");
        while (state->winner == SIDE_NONE) {
            struct move_list moves = {0};
            order_chaos_game.legal(state, &moves);
            order_chaos_game.apply(state, moves.at[rng_below(&rng, moves.count)]);
            assert_int_equal(state->winner == SIDE_CHAOS, open_stretches(&state->board) == 0);
        }
        bool full = board_is_full(&state->board);
        if (state->winner == SIDE_CHAOS)
            moves_expect_outcome(&order_chaos_game, state, "21", full ? "full" : "blocked");
        early_wins += state->winner == SIDE_CHAOS && !full;
        free(state);
    }
    assert_true(early_wins > 0);
}

TEST(fingerprints_follow_each_games_own_symmetries)
{
    assert_true(fingerprint("tictactoe size=4", "b1") ==
                fingerprint("tictactoe rows=4 cols=4", "a3"));
    assert_true(fingerprint("tictactoe cols=4", "b1") != fingerprint("tictactoe cols=4", "a2"));
    assert_true(fingerprint("order-chaos", "a1 x,b1 o") == fingerprint("order-chaos", "f6 o,f5 x"));
    assert_true(fingerprint("order-chaos", "a1 x,b1 o") != fingerprint("order-chaos", "a1 x,b1 x"));
    assert_true(fingerprint("connect4", "1,2") == fingerprint("connect4", "7,6"));
    assert_true(fingerprint("connect4 rows=4 cols=4", "1,2") !=
                fingerprint("connect4 rows=4 cols=4", "1,1"));
}

/* Learning is stored under these. A change to one needs a new rules_version. */
TEST(fingerprints_stay_as_they_were_released)
{
    assert_int_equal(fingerprint("tictactoe", "b2,a1"), 0xa391b85e2ba6b45);
    assert_int_equal(fingerprint("order-chaos", "c3 x"), 0xa3ba914334b31a30);
    assert_int_equal(fingerprint("connect4", "4,3"), 0x360a2d867575db6);
    assert_int_equal(fingerprint("gomoku", "h8,h9"), 0xf3760f995ce34974);
    assert_int_equal(fingerprint("chess", "e2 e4"), 0x9937d9e9bb9f221c);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_has_many_spellings),
        cmocka_unit_test(a_refused_cell_is_taken_off_the_board_or_unreadable),
        cmocka_unit_test(first_changes_who_begins_and_not_who_is_x),
        cmocka_unit_test(a_full_board_is_a_draw_unless_the_last_mark_makes_a_line),
        cmocka_unit_test(lines_do_not_wrap_round_the_edge),
        cmocka_unit_test(six_in_a_row_win_at_gomoku_unless_it_is_exact),
        cmocka_unit_test(discs_fall_and_a_full_column_is_refused),
        cmocka_unit_test(a_mark_goes_before_or_after_its_cell),
        cmocka_unit_test(a_line_is_orders_whoever_completes_it),
        cmocka_unit_test(chaos_wins_as_soon_as_every_stretch_holds_both_marks),
        cmocka_unit_test(fingerprints_follow_each_games_own_symmetries),
        cmocka_unit_test(fingerprints_stay_as_they_were_released),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
