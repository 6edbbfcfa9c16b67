/* The house rules of Ludo, and that everyone is told of every roll. */
#include "games/ludo/ludo.h"
#include "games/play.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"
#include "tests/support/views.h"
#include "tests/support/walk.h"

enum { RED, BLUE, GREEN, YELLOW, YARD = LUDO_YARD, HOME = LUDO_HOME };

static struct ludo after(const char *variant, const char *transcript)
{
    struct ludo *state = variants_position_in(variant, transcript);
    struct ludo ludo = *state;
    free(state);
    return ludo;
}

static void place(struct ludo *ludo, int side, const int8_t at[LUDO_MAX_TOKENS])
{
    memcpy(ludo->at[side], at, LUDO_MAX_TOKENS);
}

TEST(the_board_is_a_cross_with_two_sides_facing)
{
    struct ludo ludo = after("ludo", "?5,r1,?3");
    views_expect(&ludo_game, &ludo, SIDE_NONE,
                 "    +++    \n"
                 " _b + +    \n"
                 " cd + +    \n"
                 "    a +    \n"
                 ">++++ +++++\n"
                 "+RRRR BBBB+\n"
                 "+++++ ++++e\n"
                 "    + +    \n"
                 "    + + hg \n"
                 "    + + f_ \n"
                 "    +++    \n"
                 "last 44 37\nwin\nspot b1 76\nspot b2 107\n");
    views_expect(&ludo_game, &ludo, RED, "Die: 3\n");
    views_expect(&ludo_game, &ludo, RED, "Red moved R1 with a 5.\nBlue rolled 3.\n");
}

TEST(a_six_brings_a_token_out_and_earns_another_roll)
{
    struct ludo ludo = after("ludo", "?6");
    moves_expect_legal(&ludo_game, &ludo, "r1");
    moves_expect_refused(&ludo_game, &ludo, "2",
                         "Token 2 would land on another of yours. Type r1.");
    moves_play(&ludo_game, &ludo, "R1,?6");
    moves_expect_legal(&ludo_game, &ludo, "r1,r2,r3,r4");
    moves_play(&ludo_game, &ludo, "3,?2");
    views_expect(&ludo_game, &ludo, RED, "Red moved R3 out with a 6.\nRed rolled 2.\n");
    moves_expect_refused(&ludo_game, &ludo, "r 2", "needs a 6 to leave the yard. Type r1 or r3.");
    moves_expect_refused(&ludo_game, &ludo, "b1", "not one of your tokens");
    moves_expect_refused(&ludo_game, &ludo, "pass", "must move");
    moves_play(&ludo_game, &ludo, "r3,?1");
    assert_int_equal(ludo_game.actor(&ludo), BLUE);
}

TEST(landing_on_a_token_captures_it_and_jumping_it_does_not)
{
    struct ludo ludo = after("ludo", "");
    place(&ludo, RED, (int8_t[]){17, YARD, YARD, YARD});
    place(&ludo, BLUE, (int8_t[]){39, 0, YARD, YARD});
    moves_play(&ludo_game, &ludo, "?3");
    double before = ludo_game.evaluate(&ludo, RED);
    moves_play(&ludo_game, &ludo, "r1");
    assert_memory_equal(ludo.at[BLUE], ((int8_t[]){39, YARD, YARD, YARD}), LUDO_MAX_TOKENS);
    views_expect(&ludo_game, &ludo, BLUE, "Red moved R1 with a 3, capturing B2.\n");
    assert_true(ludo_game.evaluate(&ludo, RED) > before);
}

TEST(a_token_at_home_cannot_be_captured)
{
    struct ludo ludo = after("ludo", "");
    place(&ludo, RED, (int8_t[]){18, YARD, YARD, YARD});
    place(&ludo, BLUE, (int8_t[]){HOME + 1, YARD, YARD, YARD});
    moves_play(&ludo_game, &ludo, "?3,r1");
    assert_int_equal(ludo.at[BLUE][0], HOME + 1);
}

TEST(the_first_with_all_at_home_wins_and_the_rest_are_placed)
{
    struct ludo ludo = after("ludo players=4", "");
    place(&ludo, RED, (int8_t[]){HOME + 3, HOME + 1, HOME, 39});
    place(&ludo, BLUE, (int8_t[]){30, 31, 32, 33});
    place(&ludo, YELLOW, (int8_t[]){HOME, YARD, YARD, YARD});
    struct ludo overshot = ludo;
    moves_play(&ludo_game, &overshot, "?2");
    moves_expect_legal(&ludo_game, &overshot, "r3");
    moves_expect_refused(&ludo_game, &overshot, "r1", "past the end");

    moves_play(&ludo_game, &ludo, "?3,r4");
    moves_expect_outcome(&ludo_game, &ludo, "1342", "home");
    views_expect(&ludo_game, &ludo, RED, "win 59 57 56 58\n");
    views_expect(&ludo_game, &ludo, RED, "Red moved R4 home with a 3.\n");
}

static struct ludo with_all_in_the_yard(void)
{
    struct ludo ludo = after("ludo", "");
    memset(ludo.at, YARD, sizeof ludo.at);
    return ludo;
}

TEST(rolls_with_no_move_pass_by_themselves_until_the_notes_are_full)
{
    struct ludo ludo = with_all_in_the_yard();
    for (int i = 0; i < LUDO_MAX_UNUSED / 2; i++)
        moves_play(&ludo_game, &ludo, "?1,?2,?3,?4");
    moves_play(&ludo_game, &ludo, "?5");
    views_expect(&ludo_game, &ludo, SIDE_NONE,
                 "Red rolled 1, 3, 1, 3, 1, 3, 1, 3: no move.\n"
                 "Blue rolled 2, 4, 2, 4, 2, 4, 2, 4: no move.\n"
                 "Red rolled 5.\n");
    moves_expect_legal(&ludo_game, &ludo, "pass");
    moves_play(&ludo_game, &ludo, "pass,?2,?1,?6");
    views_expect(&ludo_game, &ludo, SIDE_NONE,
                 "Red passed on a 5.\nBlue rolled 2: no move.\nRed rolled 1: no move.\n"
                 "Blue rolled 6.\n");
}

TEST(a_round_that_nobody_can_finish_ends_after_500_rolls_each)
{
    struct ludo ludo = with_all_in_the_yard();
    int rolls = 0;
    for (int actor; (actor = ludo_game.actor(&ludo)) != SIDE_NONE; rolls += actor == SIDE_CHANCE)
        moves_play(&ludo_game, &ludo, actor == SIDE_CHANCE ? "?1" : "pass");
    assert_int_equal(rolls, 1000);
    moves_expect_outcome(&ludo_game, &ludo, "00", "limit");
}

TEST(a_side_that_retires_leaves_the_board_and_comes_last)
{
    struct ludo ludo = after("ludo players=4 tokens=2", "?4,r1,?6,!1,!3,?1");
    views_expect(&ludo_game, &ludo, RED, "Blue = retired\nGreen = 0 of 2 home\nYellow = retired\n");
    moves_expect_legal(&ludo_game, &ludo, "g1");
    place(&ludo, GREEN, (int8_t[]){39, HOME + 1, YARD, YARD});
    moves_play(&ludo_game, &ludo, "g1");
    moves_expect_outcome(&ludo_game, &ludo, "2413", "home");
}

/* Counts each face among the digits of a text. */
static void tally(const char *text, size_t len, int by, int faces[10])
{
    for (size_t i = 0; i < len; i++)
        if (text[i] >= '0' && text[i] <= '9')
            faces[text[i] - '0'] += by;
}

/* A state is sent when a side is to move. Its notes must hold each roll since the move before. */
static void check_rolls_are_told(const struct walk *walk)
{
    const char *transcript = buf_text(&walk->transcript);
    if (walk->actor == SIDE_CHANCE || strchr(transcript, '!'))
        return;
    int faces[10] = {0};
    size_t since = walk->transcript.len;
    while (since >= 2 && transcript[since - 2] == '?')
        since -= MIN(since, strlen(",?6"));
    tally(transcript + since, walk->transcript.len - since, 1, faces);

    struct view view;
    play_view(walk->game, walk->state, SIDE_NONE, &view);
    for (size_t i = 0; i < view.note_count; i++)
        if (strstr(view.notes[i], " rolled "))
            tally(view.notes[i], strlen(view.notes[i]), -1, faces);
    walk_expect(walk, memcmp(faces, (int[10]){0}, sizeof faces) == 0);
}

TEST(no_roll_goes_untold)
{
    struct variant two = variants_named("ludo tokens=2");
    struct variant four = variants_named("ludo players=4 tokens=2");
    walk_variant(&two, 100000, check_rolls_are_told);
    walk_variant(&four, 20000, check_rolls_are_told);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_is_a_cross_with_two_sides_facing),
        cmocka_unit_test(a_six_brings_a_token_out_and_earns_another_roll),
        cmocka_unit_test(landing_on_a_token_captures_it_and_jumping_it_does_not),
        cmocka_unit_test(a_token_at_home_cannot_be_captured),
        cmocka_unit_test(the_first_with_all_at_home_wins_and_the_rest_are_placed),
        cmocka_unit_test(rolls_with_no_move_pass_by_themselves_until_the_notes_are_full),
        cmocka_unit_test(a_round_that_nobody_can_finish_ends_after_500_rolls_each),
        cmocka_unit_test(a_side_that_retires_leaves_the_board_and_comes_last),
        cmocka_unit_test(no_roll_goes_untold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
