#include "bots/review.h"
#include "tests/support/bots.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

static struct review review_of(void *workspace, const char *name, const char *transcript)
{
    struct variant variant = variants_named(name);
    struct review review;
    review_round(&variant, transcript, &(struct effort){.workspace = workspace, .nodes = 300000},
                 &review);
    return review;
}

static void assert_mistake(const struct mistake *mistake, size_t at, const char *played,
                           enum proof before, enum proof after)
{
    assert_int_equal(mistake->at, at);
    assert_int_equal(mistake->side, at % 2);
    assert_string_equal(mistake->played, played);
    assert_string_not_equal(mistake->better, played);
    assert_int_equal(mistake->before, before);
    assert_int_equal(mistake->after, after);
}

TEST(it_marks_where_a_draw_and_then_a_win_were_thrown_away)
{
    struct review review = review_of(*fixture, "tictactoe", "a1,b1,b2,c3,c1,a3,b3,a2,c2");
    assert_int_equal(review.proven_from, 0);
    assert_int_equal(review.count, 2);
    assert_mistake(&review.mistakes[0], 1, "b1", PROOF_DRAW, PROOF_LOSS);
    assert_string_equal(review.mistakes[0].better, "b2");
    assert_mistake(&review.mistakes[1], 4, "c1", PROOF_WIN, PROOF_DRAW);
}

TEST(perfect_play_has_no_mistakes)
{
    struct review review = review_of(*fixture, "tictactoe", "b2,a1,c1,a3,a2,c2,b1,b3,c3");
    assert_int_equal(review.proven_from, 0);
    assert_int_equal(review.count, 0);
    assert_int_equal(review_of(*fixture, "tictactoe", "").count, 0);
}

TEST(a_blunder_from_an_unproven_position_is_not_marked)
{
    struct review review = review_of(*fixture, "chess", "f2 f3,e7 e5,g2 g4,d8 h4");
    assert_int_equal(review.proven_from, 3);
    assert_int_equal(review.count, 0);
}

TEST(a_missed_win_is_found_in_a_round_that_was_given_up)
{
    struct review review = review_of(*fixture, "gomoku", "a1,a5,b1,b5,c1,c5,d1,d5,o15,e1,e5");
    assert_int_equal(review.proven_from, 12);
    assert_int_equal(review.count, 1);
    assert_mistake(&review.mistakes[0], 8, "o15", PROOF_WIN, PROOF_LOSS);
    assert_string_equal(review.mistakes[0].better, "e1");
}

TEST(of_too_many_mistakes_the_last_are_kept)
{
    struct buf transcript = {0};
    buf_add_text(&transcript, "a1,a3,b1,b3,c1,c3,d1,d3");
    for (int row = 5; row <= 15; row++)
        buf_printf(&transcript, ",%c%d,%c%d", row % 3 ? 'h' : 'o', row, row % 3 ? 'o' : 'h', row);
    buf_add_text(&transcript, ",e1");
    struct review review = review_of(*fixture, "gomoku", transcript.data);
    assert_int_equal(review.count, REVIEW_MAX_MISTAKES);
    assert_int_equal(review.mistakes[0].at, 30 - REVIEW_MAX_MISTAKES);
    assert_mistake(&review.mistakes[REVIEW_MAX_MISTAKES - 1], 29, "h15", PROOF_WIN, PROOF_LOSS);
    buf_free(&transcript);
}

TEST(with_no_time_it_claims_only_what_the_end_shows)
{
    struct variant variant = variants_named("connect4");
    struct effort effort = {.workspace = *fixture, .expired = bots_out_of_time};
    struct review review;
    review_round(&variant, "1,2,1,2,1,2,1", &effort, &review);
    assert_int_equal(review.proven_from, 6);
    assert_int_equal(review.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_marks_where_a_draw_and_then_a_win_were_thrown_away),
        cmocka_unit_test(perfect_play_has_no_mistakes),
        cmocka_unit_test(a_blunder_from_an_unproven_position_is_not_marked),
        cmocka_unit_test(a_missed_win_is_found_in_a_round_that_was_given_up),
        cmocka_unit_test(of_too_many_mistakes_the_last_are_kept),
        cmocka_unit_test(with_no_time_it_claims_only_what_the_end_shows),
    };
    return cmocka_run_group_tests(tests, bots_set_up, bots_tear_down);
}
