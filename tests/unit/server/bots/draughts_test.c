/* The bots at draughts, where a turn may be several jumps. */
#include "bots/review.h"
#include "bots/tree.h"
#include "games/play.h"
#include "games/transcript.h"
#include "tests/support/bots.h"
#include "tests/support/draughts.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

enum { SEEDS = 12 };

static const struct game *const game = &draughts_game;

static void expect_choice(enum bot_level level, const struct draughts *state, void *workspace,
                          const char *expected)
{
    struct variant variant = variants_named("draughts");
    struct effort effort = {.workspace = workspace, .expired = bots_out_of_time};
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        bots_assert_move(game, state, bot_choose(bot_of(level), &variant, state, seed, &effort),
                         expected);
}

/* After a3 b4, White's king takes both men with two jumps. */
TEST(a_loss_by_a_double_jump_is_blocked)
{
    struct draughts state = draughts_with("a3 d2", "A5 H8");
    moves_expect_legal(game, &state, "d2 c3,d2 e3,a3 b4");
    struct variant variant = variants_named("draughts");
    struct effort effort = {.workspace = *fixture, .expired = bots_out_of_time};
    move_t blunder;
    assert_true(play_find_move(game, &state, "a3 b4", &blunder));
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct search search = search_begin(&variant, PURPOSE_MOVE, seed, &effort);
        assert_int_not_equal(tree_search(&search, &state).best, blunder);
        assert_int_not_equal(bot_choose(bot_of(BOT_ADVANCED), &variant, &state, seed, &effort),
                             blunder);
        assert_int_not_equal(bot_choose(bot_of(BOT_EXPERT), &variant, &state, seed, &effort),
                             blunder);
    }
}

/* Going right, the man must jump on to g5, where h6 takes it. */
TEST(advanced_looks_past_the_rest_of_its_own_turn)
{
    struct draughts state = draughts_with("c1", "b2 d2 f4 h6");
    expect_choice(BOT_ADVANCED, &state, *fixture, "c1 a3");
}

TEST(with_no_time_the_expert_takes_a_win_of_several_jumps)
{
    struct draughts state = draughts_with("c3 e3", "d4 f6");
    expect_choice(BOT_EXPERT, &state, *fixture, "c3 e5");
}

/* Black gives a man on d4, and then takes both of White's in one turn: b2 d4, d4 b6. */
TEST(the_expert_and_the_tree_prove_a_sacrifice)
{
    struct variant variant = variants_named("draughts");
    struct effort effort = {.workspace = *fixture, .nodes = 200000};
    struct draughts state = draughts_with("a1 b2 c3 e3", "e5 c5");
    struct search search = search_begin(&variant, PURPOSE_ANALYSIS, 1, &effort);
    struct analysis claims[] = {bot_analyse(&variant, &state, 1, &effort),
                                tree_search(&search, &state)};
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        assert_int_equal(claims[i].proof, PROOF_WIN);
        assert_int_equal(bots_proof_after(&variant, &state, claims[i].best, &effort), PROOF_WIN);
    }
}

TEST(no_win_is_proven_past_the_rule_that_draws)
{
    struct variant variant = variants_named("draughts");
    struct effort effort = {.workspace = *fixture, .nodes = 200000};
    struct draughts state = draughts_with("G5", "H8");
    assert_int_equal(bot_analyse(&variant, &state, 1, &effort).proof, PROOF_WIN);
    state.position.quiet_turns = DRAUGHTS_QUIET_TURNS - 2;
    assert_int_equal(bot_analyse(&variant, &state, 1, &effort).proof, PROOF_NONE);
}

/* The expert never lets a proven result slip, so any mistake of its own would be a jump in mid-turn
 * that the review had judged for the wrong side. */
TEST(the_review_blames_no_jump_of_the_winner)
{
    struct variant variant = variants_named("draughts");
    struct effort effort = {.workspace = *fixture, .nodes = 5000};
    struct bots_table table = {
        .variant = &variant, .bots = {bot_of(BOT_EXPERT), bot_of(BOT_EASY)}, .effort = effort};
    size_t proven_in_mid_turn = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct buf transcript = {0};
        assert_int_equal(bots_play_round(&table, &(struct rng){seed}, &transcript).place[0], 1);
        struct review review = review_round(&variant, buf_text(&transcript),
                                            &(struct effort){*fixture, .nodes = 50000});
        for (size_t i = 0; i < review.proven.count; i++)
            assert_int_equal(review.proven.at[i].side, DRAUGHTS_WHITE);
        review_free(&review);
        struct replay replay = replay_begin(&variant, buf_text(&transcript));
        while (replay_next(&replay))
            proven_in_mid_turn += replay.moves >= review.proven_from &&
                                  game->turn_in_progress(replay.state) != SIDE_NONE;
        replay_end(&replay);
        buf_free(&transcript);
    }
    assert_true(proven_in_mid_turn > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loss_by_a_double_jump_is_blocked),
        cmocka_unit_test(advanced_looks_past_the_rest_of_its_own_turn),
        cmocka_unit_test(with_no_time_the_expert_takes_a_win_of_several_jumps),
        cmocka_unit_test(the_expert_and_the_tree_prove_a_sacrifice),
        cmocka_unit_test(no_win_is_proven_past_the_rule_that_draws),
        cmocka_unit_test(the_review_blames_no_jump_of_the_winner),
    };
    return cmocka_run_group_tests(tests, bots_set_up, bots_tear_down);
}
