/* The rules of draughts, its spellings and its view. */
#include "games/play.h"
#include "tests/support/draughts.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"
#include "tests/support/views.h"

static const struct game *const game = &draughts_game;

static struct draughts at_the_start(void)
{
    struct draughts state = {0};
    game->start(&state, NULL);
    return state;
}

static size_t count_lines(const struct draughts *state, int turns)
{
    if (turns == 0)
        return 1;
    struct move_list moves;
    play_legal(game, state, &moves);
    size_t lines = 0;
    for (size_t i = 0; i < moves.count; i++) {
        struct draughts next = *state;
        game->apply(&next, moves.at[i]);
        lines += count_lines(&next, turns - (game->turn_in_progress(&next) == SIDE_NONE));
    }
    return lines;
}

TEST(lines_of_whole_turns_number_as_published)
{
    static const size_t lines[] = {1, 7, 49, 302, 1469, 7361, 36768, 179740};
    struct draughts state = at_the_start();
    for (size_t turns = 0; turns < COUNT_OF(lines); turns++)
        assert_int_equal(count_lines(&state, (int)turns), lines[turns]);
}

TEST(each_side_sees_its_own_men_at_the_bottom)
{
    struct draughts state = at_the_start();
    assert_int_equal(game->actor(&state), DRAUGHTS_BLACK);
    moves_play(game, &state, "c3 d4");
    views_expect(game, &state, DRAUGHTS_BLACK,
                 ".w.w.w.w\nw.w.w.w.\n.w.w.w.w\n........\n...b....\nb...b.b.\n.b.b.b.b\nb.b.b.b.\n"
                 "last 42 35\nwin\naxes 2 reversed 1,");
    views_expect(game, &state, DRAUGHTS_WHITE,
                 ".b.b.b.b\nb.b.b.b.\n.b.b...b\n....b...\n........\nw.w.w.w.\n.w.w.w.w\nw.w.w.w.\n"
                 "last 21 28\nwin\naxes 2 1 reversed,");
    assert_true(views_alike(game, &state, SIDE_NONE, &state, DRAUGHTS_BLACK));
    views_expect(game, &state, SIDE_NONE, "White = 12 left\nBlack played c3-d4.\n");
}

TEST(ordinary_spellings_are_read)
{
    static const char *const steps[] = {"c3 d4", "c3-d4", "c3d4", "C3 - D4"};
    struct draughts state = at_the_start();
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        moves_expect_read(game, &state, steps[i], "c3 d4");
    state = draughts_with("c3", "d4");
    moves_expect_read(game, &state, "c3xe5", "c3 e5");
    moves_expect_read(game, &state, "c3:e5", "c3 e5");
}

TEST(labels_tell_a_jump_from_a_step)
{
    char label[MOVE_LABEL_SIZE];
    const move_t from_a1 = draughts_move(0, UP_RIGHT);
    struct draughts state = draughts_with("a1", "h8");
    play_label(game, &state, from_a1, label);
    assert_string_equal(label, "a1-b2");
    state = draughts_with("a1", "b2");
    play_label(game, &state, from_a1, label);
    assert_string_equal(label, "a1xc3");
}

TEST(refusals_name_the_rule)
{
    struct draughts state = draughts_with("c3 d4", "h8");
    moves_expect_refused(game, &state, "c3", "cannot be read as two squares. Try c3 b4.");
    moves_expect_refused(game, &state, "c3 b9", "cannot be read");
    moves_expect_refused(game, &state, "c3 b4!", "cannot be read");
    moves_expect_refused(game, &state, "h8 g7", "no piece");
    moves_expect_refused(game, &state, "c3 c4", "diagonally");
    moves_expect_refused(game, &state, "c3 b2", "Only a king");
    moves_expect_refused(game, &state, "c3 d4", "taken");
    moves_expect_refused(game, &state, "c3 e5", "over an opponent's");
}

TEST(men_go_only_forward_and_kings_one_square_any_way)
{
    struct draughts state = draughts_with("d4", "c3");
    moves_expect_legal(game, &state, "d4 c5,d4 e5");
    state = draughts_with("D4", "h8");
    moves_expect_legal(game, &state, "d4 c5,d4 e5,d4 c3,d4 e3");
    state = draughts_with("D4", "c3");
    moves_expect_legal(game, &state, "d4 b2");
}

TEST(a_jump_is_compulsory_but_need_not_be_the_longest)
{
    struct draughts state = draughts_with("c3 g1", "b4 d4 f6");
    moves_expect_legal(game, &state, "c3 a5,c3 e5");
    moves_expect_refused(game, &state, "g1 h2", "You must jump");
    views_expect(game, &state, SIDE_NONE, "Black must jump.\n");
    moves_play(game, &state, "c3 a5");
    assert_int_equal(game->actor(&state), DRAUGHTS_WHITE);
}

TEST(a_multiple_jump_is_one_turn_that_the_same_piece_must_finish)
{
    struct draughts state = draughts_with("c3 g1", "d4 f6 f2 b8");
    moves_expect_refused(game, &state, "c3xe5xg7", "at a time. Try c3 e5.");
    moves_play(game, &state, "c3 e5");
    assert_int_equal(game->turn_in_progress(&state), DRAUGHTS_BLACK);
    moves_expect_legal(game, &state, "e5 g7");
    moves_expect_refused(game, &state, "g1 e3", "must jump again");
    views_expect(game, &state, SIDE_NONE, "Black played c3xe5.\nBlack must jump again from e5.\n");
    moves_play(game, &state, "e5 g7");
    assert_int_equal(game->turn_in_progress(&state), SIDE_NONE);
    assert_int_equal(game->actor(&state), DRAUGHTS_WHITE);
    views_expect(game, &state, SIDE_NONE, "White = 2 left\nBlack played c3xe5xg7.\n");
}

TEST(being_crowned_ends_the_turn)
{
    struct draughts state = draughts_with("b6", "c7 e7 h2");
    moves_play(game, &state, "b6 d8");
    views_expect(game, &state, SIDE_NONE, "...B....\n....w...\n");
    views_expect(game, &state, SIDE_NONE, "Black played b6xd8 and has a new king.\n");
    moves_play(game, &state, "h2 g1");
    views_expect(game, &state, SIDE_NONE, "......W.\nlast");
    moves_expect_legal(game, &state, "d8 f6");
}

TEST(a_king_may_jump_nine_times_and_cross_its_own_path)
{
    struct draughts state = draughts_with("A1", "b2 d2 f2 b4 d4 f4 b6 d6 f6");
    moves_play(game, &state, "a1 c3,c3 e1,e1 g3,g3 e5,e5 c3,c3 a5,a5 c7,c7 e5,e5 g7");
    views_expect(game, &state, SIDE_NONE, "last 56 42 60 46 28 24 10 14\n");
    views_expect(game, &state, SIDE_NONE, "Black played a1xc3xe1xg3xe5xc3xa5xc7xe5xg7.\n");
    moves_expect_outcome(game, &state, "12", "captured");
}

TEST(a_side_with_no_move_loses)
{
    struct draughts state = draughts_with("g1 a1", "h2");
    moves_play(game, &state, "a1 b2");
    moves_expect_outcome(game, &state, "12", "blocked");
    views_expect(game, &state, SIDE_NONE, "White has no move left.\n");
}

static void shuffle_kings(struct draughts *state, int turns)
{
    for (int turn = 0; turn < turns; turn += 4)
        moves_play(game, state, "a1 b2,h8 g7,b2 a1,g7 h8");
}

TEST(forty_quiet_turns_each_draw)
{
    struct draughts state = draughts_with("A1", "H8");
    shuffle_kings(&state, 76);
    views_expect(game, &state, SIDE_NONE, "Draw in = 4 turns\n");
    shuffle_kings(&state, 4);
    moves_expect_outcome(game, &state, "00", "forty");
}

TEST(a_capture_or_a_move_of_a_man_starts_the_count_again)
{
    struct draughts state = draughts_with("A1 g1", "H8 A5");
    shuffle_kings(&state, 8);
    moves_play(game, &state, "g1 h2");
    assert_int_equal(state.position.quiet_turns, 0);
    moves_play(game, &state, "h8 g7,a1 b2,a5 b4,b2 c3");
    assert_int_equal(state.position.quiet_turns, 4);
    moves_play(game, &state, "b4 d2");
    assert_int_equal(state.position.quiet_turns, 0);
}

TEST(a_win_on_the_last_quiet_turn_stands)
{
    struct draughts state = draughts_with("F2", "h2");
    state.position.quiet_turns = DRAUGHTS_QUIET_TURNS - 1;
    moves_play(game, &state, "f2 g1");
    moves_expect_outcome(game, &state, "12", "blocked");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_of_whole_turns_number_as_published),
        cmocka_unit_test(each_side_sees_its_own_men_at_the_bottom),
        cmocka_unit_test(ordinary_spellings_are_read),
        cmocka_unit_test(labels_tell_a_jump_from_a_step),
        cmocka_unit_test(refusals_name_the_rule),
        cmocka_unit_test(men_go_only_forward_and_kings_one_square_any_way),
        cmocka_unit_test(a_jump_is_compulsory_but_need_not_be_the_longest),
        cmocka_unit_test(a_multiple_jump_is_one_turn_that_the_same_piece_must_finish),
        cmocka_unit_test(being_crowned_ends_the_turn),
        cmocka_unit_test(a_king_may_jump_nine_times_and_cross_its_own_path),
        cmocka_unit_test(a_side_with_no_move_loses),
        cmocka_unit_test(forty_quiet_turns_each_draw),
        cmocka_unit_test(a_capture_or_a_move_of_a_man_starts_the_count_again),
        cmocka_unit_test(a_win_on_the_last_quiet_turn_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
