#include "bots/review.h"
#include "games/transcript.h"
#include "tests/support/bots.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

/* 1.e4 e5 2.f4 Nf6 3.fxe5 Nxe4 4.a3 d5 5.a4 Nc6 6.Bd3 Qh4+ 7.Kf1 Qf2# */
#define KING_WALKS_INTO_MATE                                                                       \
    "e2 e4,e7 e5,f2 f4,g8 f6,f4 e5,f6 e4,a2 a3,d7 d5,a3 a4,b8 c6,f1 d3,d8 h4,e1 f1,h4 f2"

static struct review review_of(void *workspace, const char *name, const char *transcript)
{
    struct variant variant = variants_named(name);
    return review_round(&variant, transcript,
                        &(struct effort){.workspace = workspace, .nodes = 300000});
}

static void assert_mistake(const struct mistake *mistake, size_t at, enum proof before,
                           enum proof after)
{
    assert_int_equal(mistake->at, at);
    assert_int_equal(mistake->side, at % 2);
    assert_int_equal(mistake->before.proof, before);
    assert_int_equal(mistake->after.proof, after);
}

static void assert_better(const struct mistake *mistake, const char *name, const char *transcript,
                          const char *better)
{
    struct variant variant = variants_named(name);
    struct replay replay = replay_begin(&variant, transcript);
    assert_true(replay_seek(&replay, mistake->at));
    bots_assert_move(variant.game, replay.state, mistake->better, better);
    replay_end(&replay);
}

TEST(it_marks_where_a_draw_and_then_a_win_were_thrown_away)
{
    static const char moves[] = "a1,b1,b2,c3,c1,a3,b3,a2,c2";
    static const int chances[] = {50, 50, 100, 100, 100, 50, 50, 50, 50, 50};
    struct review review = review_of(*fixture, "tictactoe", moves);
    assert_int_equal(review.proven_from, 0);
    assert_int_equal(review.proven.count, 2);
    assert_mistake(&review.proven.at[0], 1, PROOF_DRAW, PROOF_LOSS);
    assert_better(&review.proven.at[0], "tictactoe", moves, "b2");
    assert_mistake(&review.proven.at[1], 4, PROOF_WIN, PROOF_DRAW);
    assert_int_equal(review.estimated.count, 0);
    assert_int_equal(review.positions, COUNT_OF(chances));
    assert_memory_equal(review.chances, chances, sizeof chances);
    review_free(&review);
}

TEST(perfect_play_has_no_mistakes)
{
    static const char *const rounds[] = {"b2,a1,c1,a3,a2,c2,b1,b3,c3", ""};
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        struct review review = review_of(*fixture, "tictactoe", rounds[i]);
        assert_int_equal(review.proven_from, 0);
        assert_int_equal(review.proven.count + review.estimated.count, 0);
        review_free(&review);
    }
}

TEST(a_blunder_from_an_unproven_position_is_an_estimate)
{
    struct review review = review_of(*fixture, "chess", KING_WALKS_INTO_MATE);
    assert_int_equal(review.proven_from, 13);
    assert_int_equal(review.proven.count, 0);
    assert_in_range(review.estimated.count, 1, 3);
    const struct mistake *last = &review.estimated.at[review.estimated.count - 1];
    assert_mistake(last, 12, PROOF_NONE, PROOF_LOSS);
    assert_better(last, "chess", KING_WALKS_INTO_MATE, "g2 g3");
    assert_in_range(review.chances[0], 45, 60);
    review_free(&review);
}

TEST(a_queen_given_away_shows_in_a_round_that_was_given_up)
{
    struct review review = review_of(*fixture, "chess", "e2 e4,e7 e5,g1 f3,d8 h4,f3 h4");
    assert_int_equal(review.proven_from, 6);
    assert_int_equal(review.estimated.count, 1);
    assert_mistake(&review.estimated.at[0], 3, PROOF_NONE, PROOF_NONE);
    assert_in_range(review.chances[3], 40, 65);
    assert_in_range(review.chances[5], 90, 99);
    review_free(&review);
}

TEST(a_missed_win_is_found_in_a_round_that_was_given_up)
{
    static const char moves[] = "a1,a5,b1,b5,c1,c5,d1,d5,o15,e1,e5";
    struct review review = review_of(*fixture, "gomoku", moves);
    assert_int_equal(review.proven_from, 12);
    assert_int_equal(review.proven.count, 1);
    assert_mistake(&review.proven.at[0], 8, PROOF_WIN, PROOF_LOSS);
    assert_better(&review.proven.at[0], "gomoku", moves, "e1");
    review_free(&review);
}

TEST(of_too_many_mistakes_the_last_are_kept)
{
    struct buf transcript = {0};
    buf_add_text(&transcript, "a1,a3,b1,b3,c1,c3,d1,d3");
    for (int row = 5; row <= 15; row++)
        buf_printf(&transcript, ",%c%d,%c%d", row % 3 ? 'h' : 'o', row, row % 3 ? 'o' : 'h', row);
    buf_add_text(&transcript, ",e1");
    struct review review = review_of(*fixture, "gomoku", transcript.data);
    assert_int_equal(review.proven.count, REVIEW_MAX_MISTAKES);
    assert_int_equal(review.proven.at[0].at, 30 - REVIEW_MAX_MISTAKES);
    assert_mistake(&review.proven.at[REVIEW_MAX_MISTAKES - 1], 29, PROOF_WIN, PROOF_LOSS);
    review_free(&review);
    buf_free(&transcript);
}

static void assert_agrees_with_graph(const struct review *review, const struct mistake_list *list)
{
    for (const struct mistake *mistake = list->at; mistake < list->at + list->count; mistake++) {
        int gain = review->chances[mistake->at + 1] - review->chances[mistake->at];
        assert_true(mistake->side == 0 ? gain < 0 : gain > 0);
        assert_true(mistake == list->at || mistake[-1].at < mistake->at);
    }
}

TEST(a_round_of_random_moves_has_mistakes_in_every_game_that_can_be_reviewed)
{
    static const char *const names[] = {
        "tictactoe size=5", "connect4", "connect4 rows=9 cols=9", "gomoku", "order-chaos",
        "draughts",         "chess"};
    struct rng rng = {1};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct variant variant = variants_named(names[i]);
        struct buf transcript = {0};
        bots_play_round(&(struct bots_table){.variant = &variant}, &rng, &transcript);
        struct effort effort = {.workspace = *fixture, .nodes = 50000};
        struct review review = review_round(&variant, transcript.data, &effort);
        assert_true(review.proven.count + review.estimated.count > 0);
        assert_agrees_with_graph(&review, &review.proven);
        assert_agrees_with_graph(&review, &review.estimated);
        review_free(&review);
        buf_free(&transcript);
    }
}

TEST(with_no_time_it_proves_only_what_a_glance_shows)
{
    struct variant variant = variants_named("connect4");
    struct effort effort = {.workspace = *fixture, .expired = bots_out_of_time};
    struct review review = review_round(&variant, "1,2,1,2,1,2,1", &effort);
    assert_int_equal(review.proven_from, 6);
    assert_int_equal(review.proven.count, 0);
    assert_mistake(&review.estimated.at[review.estimated.count - 1], 5, PROOF_NONE, PROOF_LOSS);
    review_free(&review);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_marks_where_a_draw_and_then_a_win_were_thrown_away),
        cmocka_unit_test(perfect_play_has_no_mistakes),
        cmocka_unit_test(a_blunder_from_an_unproven_position_is_an_estimate),
        cmocka_unit_test(a_queen_given_away_shows_in_a_round_that_was_given_up),
        cmocka_unit_test(a_missed_win_is_found_in_a_round_that_was_given_up),
        cmocka_unit_test(of_too_many_mistakes_the_last_are_kept),
        cmocka_unit_test(a_round_of_random_moves_has_mistakes_in_every_game_that_can_be_reviewed),
        cmocka_unit_test(with_no_time_it_proves_only_what_a_glance_shows),
    };
    return cmocka_run_group_tests(tests, bots_set_up, bots_tear_down);
}
