/* The rules of Pardon, and that everyone is told of every card. With two sides, Blue's square N is
 * Red's N + 20. */
#include "games/pardon/pardon.h"
#include "games/play.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"
#include "tests/support/views.h"

enum { RED, BLUE, GREEN, START = PLACE_START, LANE = PLACE_LANE, HOME = PLACE_HOME };

/* The places of one side's pawns. */
#define AT(...) ((const int8_t[RACE_PIECES]){__VA_ARGS__})
#define ALL_WAITING AT(START, START, START, START)

static const struct game *const game = &pardon_game;

static struct pardon with_sides(int sides)
{
    struct pardon state = {0};
    game->start(&state, &(struct game_options){.value = {sides}});
    return state;
}

static void put(struct pardon *state, int side, const int8_t places[RACE_PIECES])
{
    memcpy(&state->track.places[pawn_of(side, 0)], places, RACE_PIECES);
}

static struct pardon after(const int8_t red[RACE_PIECES], const int8_t blue[RACE_PIECES],
                           const char *moves)
{
    struct pardon state = with_sides(2);
    put(&state, RED, red);
    put(&state, BLUE, blue);
    moves_play(game, &state, moves);
    return state;
}

static void expect_places(const struct pardon *state, int side, const int8_t places[RACE_PIECES])
{
    assert_memory_equal(&state->track.places[pawn_of(side, 0)], places, RACE_PIECES);
}

static void expect_seen(const struct pardon *state, const char *part)
{
    views_expect(game, state, SIDE_NONE, part);
}

TEST(the_board_is_a_square_with_stacks_in_the_starts)
{
    struct pardon state = with_sides(4);
    moves_play(game, &state, "?pardon");
    expect_seen(&state, "++++a+>===+\n"
                        "= R b     +\n"
                        "= R  @BBBB+\n"
                        "= R       +\n"
                        "^ R      fe\n"
                        "+ @     @ +\n"
                        "mn      G v\n"
                        "+       G =\n"
                        "+YYYY@  G =\n"
                        "+     j G =\n"
                        "+===<+i++++\n");
    expect_seen(&state, "spot r1 4\nspot r2 15 x3\nspot b1 54\nspot b2 53 x3\n");
    expect_seen(&state, "Card: Pardon\n");
    expect_seen(&state, "Yellow = 3 start, 0 home\nRed drew the Pardon: start onto a rival.\n");
}

TEST(a_number_moves_a_pawn_forward_and_the_turn_passes)
{
    struct pardon state = with_sides(2);
    moves_play(game, &state, "?8");
    moves_expect_legal(game, &state, "r1");
    moves_expect_refused(game, &state, "r3",
                         "R2 needs a 1, 2, 3 or Pardon to leave the start. Try r1.");
    moves_expect_refused(game, &state, "b1", "not one of your pawns");
    moves_expect_refused(game, &state, "r1 5", "The 8 does not allow that");
    moves_expect_refused(game, &state, "pass", "must move");
    moves_play(game, &state, "1,?5");
    expect_places(&state, RED, AT(9, START, START, START));
    expect_seen(&state, "Red moved R1 forward 8.\nBlue drew the 5: go forward.\n");
    assert_int_equal(game->actor(&state), BLUE);
}

TEST(a_low_card_brings_out_a_pawn_unless_its_own_is_in_the_way)
{
    struct pardon state = after(AT(1, START, START, START), ALL_WAITING, "?3");
    moves_expect_refused(game, &state, "r2", "would land on another of yours");
    state = after(AT(7, START, START, START), AT(21, START, START, START), "?3");
    moves_expect_legal(game, &state, "r1,r2");
    moves_play(game, &state, "r4");
    expect_places(&state, RED, AT(7, 1, START, START));
    expect_places(&state, BLUE, ALL_WAITING);
    expect_seen(&state, "Red brought R2 out.\nR2 bumped B1 back to the start.\n");
}

TEST(a_four_goes_backward_past_the_lane_and_out_of_it)
{
    struct pardon state = after(AT(1, START, START, START), ALL_WAITING, "?4,r1");
    expect_places(&state, RED, AT(37, START, START, START));
    expect_seen(&state, "Red moved R1 back 4.\n");
    state = after(AT(LANE + 2, HOME, START, START), ALL_WAITING, "?4");
    moves_expect_refused(game, &state, "r2", "is home already");
    moves_play(game, &state, "r1");
    expect_places(&state, RED, AT(38, HOME, START, START));
}

TEST(a_nine_may_go_one_backward)
{
    struct pardon state = after(AT(0, 38, START, START), ALL_WAITING, "?9");
    moves_expect_legal(game, &state, "r1 9,r1 reverse,r2 reverse");
    moves_expect_read(game, &state, "r2", "r2 reverse");
    moves_expect_refused(game, &state, "r1", "Say what R1 is to do. Try r1 9.");
    moves_play(game, &state, "r1 reverse");
    expect_places(&state, RED, AT(39, 38, START, START));
}

TEST(a_slide_bumps_every_pawn_on_it_and_none_beyond)
{
    struct pardon state = after(AT(8, 15, START, START), AT(34, 36, 37, START), "?5,r1");
    expect_places(&state, RED, AT(16, START, START, START));
    expect_places(&state, BLUE, AT(START, START, 37, START));
    expect_seen(&state, "R1 slid and bumped R2, B1, B2 back to the start.\n");
    state = after(AT(7, START, START, START), ALL_WAITING, "?4,r1");
    expect_places(&state, RED, AT(6, START, START, START));
    expect_seen(&state, "R1 slid 3 further.\n");
}

TEST(passing_a_slide_or_a_pawn_does_nothing)
{
    struct pardon state = after(AT(10, 12, START, START), AT(31, START, START, START), "?5,r1");
    expect_places(&state, RED, AT(15, 12, START, START));
    expect_places(&state, BLUE, AT(31, START, START, START));
}

TEST(a_split_seven_is_one_turn_of_two_pawns)
{
    struct pardon state = after(AT(7, 17, START, START), ALL_WAITING, "?7,r1 3");
    assert_int_equal(game->turn_in_progress(&state), RED);
    expect_seen(&state, "Red moved R1 forward 3.\nRed has 4 left for another pawn.\n");
    moves_expect_legal(game, &state, "r2");
    moves_expect_refused(game, &state, "r1", "has had its part of the 7");
    moves_play(game, &state, "r2");
    expect_places(&state, RED, AT(10, 21, START, START));
    assert_int_equal(game->turn_in_progress(&state), SIDE_NONE);
    assert_int_equal(state.track.circle.turn, BLUE);
    state = after(AT(7, 17, START, START), ALL_WAITING, "?7,r1 7");
    assert_int_equal(state.track.circle.turn, BLUE);
}

TEST(a_seven_is_split_only_if_the_rest_can_be_moved)
{
    struct pardon state = after(AT(HOME - 3, HOME - 4, HOME, HOME), ALL_WAITING, "?7");
    moves_expect_legal(game, &state, "r1 3,r2 4");
    moves_expect_refused(game, &state, "r1 2", "no other pawn can move");
    state = after(AT(11, 15, START, START), ALL_WAITING, "?7");
    moves_expect_refused(game, &state, "r1 2", "no other pawn can move"); /* it would bump R2 */
}

TEST(a_ten_may_swap_two_pawns_on_the_track)
{
    struct pardon state = after(AT(2, LANE, START, START), AT(10, LANE, START, START), "?10");
    moves_expect_legal(game, &state, "r1 10,r1 b1");
    moves_expect_refused(game, &state, "r1 b2", "a pawn on the track");
    moves_expect_refused(game, &state, "r2 b1", "cannot swap from its lane");
    moves_play(game, &state, "r1 b1");
    expect_places(&state, RED, AT(30, LANE, START, START));
    expect_places(&state, BLUE, AT(22, LANE, START, START));
    expect_seen(&state, "Red swapped R1 with B1.\n");
}

TEST(a_pardon_bumps_a_rival_from_the_start)
{
    struct pardon state = after(AT(2, START, START, START), AT(10, LANE, 1, START), "?pardon");
    moves_expect_legal(game, &state, "r2 b1,r2 b3");
    moves_expect_refused(game, &state, "r1 b1", "has left the start");
    moves_play(game, &state, "r2 b1");
    expect_places(&state, RED, AT(2, 30, START, START));
    expect_places(&state, BLUE, AT(START, LANE, 1, START));
    expect_seen(&state, "Red put R2 in B1's place. Pardon!\n");
}

TEST(home_takes_an_exact_count_and_four_pawns_there_win)
{
    struct pardon state = after(AT(HOME - 2, 9, HOME, HOME), ALL_WAITING, "?3");
    moves_expect_refused(game, &state, "r1", "would go past home");
    state = after(AT(HOME, 39, HOME, HOME), ALL_WAITING, "?5,r2");
    moves_expect_outcome(game, &state, "12", "home");
    expect_seen(&state, "win 57\nspot r1 57 x4\n");
    expect_seen(&state, "Red moved R2 forward 5, and home.\n");
}

TEST(cards_with_no_move_pass_by_themselves_while_the_notes_have_room)
{
    struct pardon state = after(ALL_WAITING, ALL_WAITING, "?5,?6,?pardon,?10,?7");
    expect_seen(&state, "Red drew the 5: no move.\nBlue drew the 6: no move.\n"
                        "Red drew the Pardon: no move.\nBlue drew the 10: no move.\n");
    moves_expect_legal(game, &state, "pass");
    moves_play(game, &state, "pass,?1");
    expect_seen(&state, "Red could not use the 7.\nBlue drew the 1");
}

static void draw_and_use(struct pardon *state, int card)
{
    game->apply(state, card);
    while (game->actor(state) >= 0) {
        struct move_list moves;
        play_legal(game, state, &moves);
        game->apply(state, moves.at[0]);
    }
}

TEST(the_pack_has_four_of_each_card_and_is_made_whole_when_used_up)
{
    struct pardon state = with_sides(2);
    for (int card = 1; card <= CARD_PARDON; card++) {
        for (uint32_t left = PARDON_CARD_COPIES; left > 0; left--) {
            assert_int_equal(game->chance_weight(&state, card), left);
            draw_and_use(&state, card);
        }
        assert_int_equal(moves_is_legal(game, &state, 1), card == CARD_PARDON);
    }
    moves_expect_legal(game, &state, "1,2,3,4,5,6,7,8,9,10,pardon");
}

TEST(the_last_card_ends_the_round_by_pawns_at_home_and_then_distance)
{
    struct pardon state = with_sides(3);
    assert_int_equal(state.draws_left, 1200);
    put(&state, RED, AT(20, 30, START, START));
    put(&state, BLUE, AT(HOME, START, START, START));
    put(&state, GREEN, AT(LANE, LANE + 1, LANE + 2, LANE + 3));
    state.draws_left = 1;
    moves_play(game, &state, "?7,r1 2,r2");
    moves_expect_outcome(game, &state, "312", "limit");
    expect_seen(&state, "That was the last card");
}

TEST(a_side_that_retires_in_mid_turn_leaves_the_board)
{
    struct pardon state = with_sides(3);
    put(&state, RED, AT(7, 17, START, START));
    moves_play(game, &state, "?7,r1 3");
    game->retire(&state, RED);
    assert_int_equal(game->turn_in_progress(&state), SIDE_NONE);
    moves_play(game, &state, "?pardon");
    moves_expect_legal(game, &state, "b2 g1");
    expect_seen(&state, "Red = retired\n");
}

TEST(a_side_passes_when_the_only_rival_to_bump_retires)
{
    struct pardon state = with_sides(3);
    put(&state, GREEN, ALL_WAITING);
    moves_play(game, &state, "?pardon");
    game->retire(&state, BLUE);
    moves_expect_legal(game, &state, "pass");
}

static void expect_label(const char *card, const char *typed, const char *expected)
{
    struct pardon state = after(AT(7, START, START, START), AT(1, START, START, START), card);
    char label[MOVE_LABEL_SIZE];
    move_t move;
    assert_true(play_find_move(game, &state, typed, &move));
    play_label(game, &state, move, label);
    assert_string_equal(label, expected);
}

TEST(labels_tell_what_the_card_did)
{
    expect_label("?2", "r1", "R1 +2");
    expect_label("?2", "r2", "R2 out");
    expect_label("?4", "r1", "R1 -4");
    expect_label("?10", "r1 b1", "R1 swaps B1");
    expect_label("?pardon", "r2 b1", "R2 bumps B1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_is_a_square_with_stacks_in_the_starts),
        cmocka_unit_test(a_number_moves_a_pawn_forward_and_the_turn_passes),
        cmocka_unit_test(a_low_card_brings_out_a_pawn_unless_its_own_is_in_the_way),
        cmocka_unit_test(a_four_goes_backward_past_the_lane_and_out_of_it),
        cmocka_unit_test(a_nine_may_go_one_backward),
        cmocka_unit_test(a_slide_bumps_every_pawn_on_it_and_none_beyond),
        cmocka_unit_test(passing_a_slide_or_a_pawn_does_nothing),
        cmocka_unit_test(a_split_seven_is_one_turn_of_two_pawns),
        cmocka_unit_test(a_seven_is_split_only_if_the_rest_can_be_moved),
        cmocka_unit_test(a_ten_may_swap_two_pawns_on_the_track),
        cmocka_unit_test(a_pardon_bumps_a_rival_from_the_start),
        cmocka_unit_test(home_takes_an_exact_count_and_four_pawns_there_win),
        cmocka_unit_test(cards_with_no_move_pass_by_themselves_while_the_notes_have_room),
        cmocka_unit_test(the_pack_has_four_of_each_card_and_is_made_whole_when_used_up),
        cmocka_unit_test(the_last_card_ends_the_round_by_pawns_at_home_and_then_distance),
        cmocka_unit_test(a_side_that_retires_in_mid_turn_leaves_the_board),
        cmocka_unit_test(a_side_passes_when_the_only_rival_to_bump_retires),
        cmocka_unit_test(labels_tell_what_the_card_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
