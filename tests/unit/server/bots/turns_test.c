/* The generic bots with turns of several moves, amounts, tables and eight sides. */
#include "bots/position_key.h"
#include "tests/support/bots.h"
#include "tests/support/moves.h"
#include "tests/support/sale.h"
#include "tests/support/test.h"

enum { SEEDS = 20 };

/* With no secrets, so that results can be proven. */
static struct game open_sale(void)
{
    struct game game = sale_game;
    game.resample = NULL;
    game.secret_text = NULL;
    return game;
}

static struct sale sale_after(int sides, const char *moves)
{
    struct sale sale = {.circle.sides = (uint8_t)sides};
    moves_play(&sale_game, &sale, moves);
    return sale;
}

TEST(every_level_finishes_a_round_of_eight_sides)
{
    struct variant variant = sale_variant(&sale_game, GAME_MAX_SIDES);
    struct bots_table table = {.variant = &variant,
                               .effort = {.workspace = *fixture, .nodes = 500}};
    for (size_t side = 0; side < GAME_MAX_SIDES; side++)
        table.bots[side] = bot_of((enum bot_level)(side % BOT_LEVEL_COUNT));
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct buf transcript = {0};
        bots_play_round(&table, &(struct rng){seed}, &transcript);
        struct sale sale = sale_after(GAME_MAX_SIDES, buf_text(&transcript));
        assert_null(memchr(sale.bids, 0, sizeof sale.bids));
        buf_free(&transcript);
    }
}

/* Any other sample lets the eighth side win, with the second move of its turn. */
TEST(advanced_and_expert_see_round_a_table_of_eight_long_turns)
{
    struct variant variant = sale_variant(&sale_game, GAME_MAX_SIDES);
    struct effort effort = {.workspace = *fixture, .nodes = 5000};
    struct sale sale = sale_after(GAME_MAX_SIDES, "left");
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        assert_int_equal(bot_choose(bot_of(BOT_ADVANCED), &variant, &sale, seed, &effort),
                         SALE_MIDDLE_BID);
        assert_int_equal(bot_choose(bot_of(BOT_EXPERT), &variant, &sale, seed, &effort),
                         SALE_MIDDLE_BID);
    }
}

TEST(samples_of_an_amount_prove_a_win_but_no_draw_or_loss)
{
    static const struct {
        const char *moves;
        enum proof proof;
    } cases[] = {
        {"left,bid 100", PROOF_WIN},
        {"left,bid 50", PROOF_NONE}, /* the samples draw, but the price wins */
        {"left,bid 40", PROOF_NONE}, /* the samples lose, but the price wins */
        {"left,bid 40,left", PROOF_NONE},
    };
    struct game game = open_sale();
    struct variant variant = sale_variant(&game, 2);
    struct effort effort = {.workspace = *fixture, .nodes = 5000};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sale sale = sale_after(2, cases[i].moves);
        assert_int_equal(bot_analyse(&variant, &sale, 1, &effort).proof, cases[i].proof);
    }
}

TEST(with_no_amount_the_same_moves_prove_a_loss)
{
    struct game game = open_sale();
    game.amounts = NULL;
    struct variant variant = sale_variant(&game, 2);
    struct sale sale = sale_after(2, "left,bid 40");
    struct effort effort = {.workspace = *fixture, .nodes = 5000};
    assert_int_equal(bot_analyse(&variant, &sale, 1, &effort).proof, PROOF_LOSS);
}

TEST(the_learner_tells_tables_apart_and_learns_from_any_number_of_an_amount)
{
    struct sale low = sale_after(2, "left,bid 1");
    struct sale high = sale_after(2, "left,bid 2");
    assert_int_not_equal(position_key(&sale_game, &low, 0), position_key(&sale_game, &high, 0));

    struct variant variant = sale_variant(&sale_game, 2);
    struct learner *learner = learner_new(&variant);
    learner_study(learner, "left,bid 1,left,bid 38", &(struct outcome){.place = {2, 1}});
    learner_study(learner, "left,bid 100,left,bid 39", &(struct outcome){.place = {2, 1}});
    assert_int_equal(learner_rounds(learner), 2);
    struct sale bidding = sale_after(2, "left");
    struct sale start = {.circle.sides = 2};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        assert_int_equal(learner_choose(learner, &bidding, seed), SALE_MIDDLE_BID);
        assert_int_equal(learner_choose(learner, &start, seed), SALE_RIGHT);
    }
    learner_free(learner);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_finishes_a_round_of_eight_sides),
        cmocka_unit_test(advanced_and_expert_see_round_a_table_of_eight_long_turns),
        cmocka_unit_test(samples_of_an_amount_prove_a_win_but_no_draw_or_loss),
        cmocka_unit_test(with_no_amount_the_same_moves_prove_a_loss),
        cmocka_unit_test(the_learner_tells_tables_apart_and_learns_from_any_number_of_an_amount),
    };
    return cmocka_run_group_tests(tests, bots_set_up, bots_tear_down);
}
