/* What holds in every registered game, and the two simple levels. */
#include "base/alloc.h"
#include "bots/search.h"
#include "games/ludo/ludo.h"
#include "games/mnk.h"
#include "games/play.h"
#include "games/registry.h"
#include "tests/support/bots.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

TEST(every_level_plays_legally_at_every_extreme)
{
    static struct variant_list variants;
    struct effort effort = {.workspace = *fixture, .nodes = 200};
    struct rng rng = {1};
    const struct game *game;
    for (size_t index = 0; (game = registry_game(index)); index++) {
        variants_at_extremes(game, &variants);
        for (size_t i = 0; i < variants.count; i++) {
            for (size_t steps = 0; steps < 1000; steps = 3 * steps + 1) {
                void *state = bots_random_position(&variants.at[i], steps, &rng);
                for (enum bot_level level = 0; level < BOT_LEVEL_COUNT; level++)
                    free(bots_after(
                        game, state,
                        bot_choose(bot_of(level), &variants.at[i], state, steps, &effort)));
                free(state);
            }
        }
    }
}

TEST(a_search_counted_in_nodes_repeats_whatever_came_before)
{
    struct effort used = {.workspace = *fixture, .nodes = 5000};
    struct rng rng = {2};
    const struct game *game;
    for (size_t index = 0; (game = registry_game(index)); index++) {
        struct variant variant = variants_named(game->id);
        struct buf first = {0}, second = {0};
        struct effort fresh = {.workspace = workspace_new(), .nodes = used.nodes};
        for (uint64_t seed = 0; seed < 6; seed++) {
            void *state = bots_random_position(&variant, 4 + seed, &rng);
            buf_printf(&first, "%d ",
                       bot_choose(bot_of(BOT_EXPERT), &variant, state, seed, &fresh));
            bot_analyse(&variant, state, seed + 1, &used);
            buf_printf(&second, "%d ",
                       bot_choose(bot_of(BOT_EXPERT), &variant, state, seed, &used));
            free(state);
        }
        assert_string_equal(first.data, second.data);
        workspace_free(fresh.workspace);
        buf_free(&first);
        buf_free(&second);
    }
}

TEST(no_level_depends_on_what_it_cannot_see)
{
    struct effort effort = {.workspace = *fixture, .nodes = 2000};
    struct rng rng = {3};
    const struct game *game;
    for (size_t index = 0; (game = registry_game(index)); index++) {
        struct variant variant = variants_named(game->id);
        for (size_t steps = 0; steps < 80 && game->resample; steps++) {
            void *state = bots_random_position(&variant, steps, &rng);
            void *redealt = alloc_copy(state, game->state_size);
            game->resample(redealt, game->actor(state), &rng);
            for (enum bot_level level = 0; level < BOT_LEVEL_COUNT; level++)
                assert_int_equal(bot_choose(bot_of(level), &variant, state, steps, &effort),
                                 bot_choose(bot_of(level), &variant, redealt, steps, &effort));
            free(redealt);
            free(state);
        }
    }
}

static bool loses_at_once(const struct game *game, const void *state, move_t move)
{
    void *after = bots_after(game, state, move);
    bool loses = proof_of_end(game, after, game->actor(state)) == PROOF_LOSS ||
                 bots_count_wins(game, after) > 0;
    free(after);
    return loses;
}

static bool can_hold(const struct game *game, const void *state)
{
    struct move_list moves;
    play_legal(game, state, &moves);
    for (size_t i = 0; i < moves.count; i++)
        if (!loses_at_once(game, state, moves.at[i]))
            return true;
    return false;
}

TEST(with_no_time_the_expert_still_wins_and_blocks)
{
    static const char *const names[] = {
        "tictactoe",
        "tictactoe size=6 line=4",
        "gomoku size=9 exact=1",
        "order-chaos",
        "connect4",
        "connect4 rows=8 cols=10",
        "chess",
    };
    struct effort effort = {.workspace = *fixture, .expired = bots_out_of_time};
    struct rng rng = {4};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct variant variant = variants_named(names[i]);
        const struct game *game = variant.game;
        for (size_t steps = 0; steps < 100; steps++) {
            void *state = bots_random_position(&variant, steps, &rng);
            move_t move = bot_choose(bot_of(BOT_EXPERT), &variant, state, steps, &effort);
            if (bots_count_wins(game, state) > 0)
                assert_int_equal(bots_proof_after(&variant, state, move, &effort), PROOF_WIN);
            else if (loses_at_once(game, state, move))
                assert_false(can_hold(game, state));
            free(state);
        }
    }
}

enum { SAMPLES = 900 };

/* How often a level picks each move, by the move's number. */
static void sample(enum bot_level level, const char *name, const char *transcript, int picks[])
{
    struct variant variant = variants_named(name);
    void *state = variants_position(&variant, transcript);
    for (uint64_t seed = 0; seed < SAMPLES; seed++)
        picks[bot_choose(bot_of(level), &variant, state, seed, &(struct effort){0})]++;
    free(state);
}

TEST(easy_is_uniform)
{
    int picks[9] = {0};
    sample(BOT_EASY, "tictactoe", "", picks);
    for (size_t cell = 0; cell < 9; cell++)
        assert_in_range(picks[cell], 70, 130);
}

TEST(advanced_with_nothing_to_block_neither_seeks_nor_shuns_a_win)
{
    int picks[9] = {0};
    sample(BOT_ADVANCED, "tictactoe", "a1,a2,b1,c3", picks);
    const size_t free_cells[] = {2, 4, 5, 6, 7};
    for (size_t i = 0; i < COUNT_OF(free_cells); i++)
        assert_in_range(picks[free_cells[i]], 140, 220);
}

TEST(advanced_blocks_one_of_two_threats)
{
    int picks[9] = {0};
    sample(BOT_ADVANCED, "tictactoe", "a1,b2,b1,c3,a2", picks);
    assert_int_equal(picks[2] + picks[6], SAMPLES);
    assert_in_range(picks[2], 380, 520);
}

/* Whether the side that has just moved would win by marking that cell. */
static bool is_threatened(const struct mnk *mnk, move_t cell)
{
    struct mnk passed = *mnk;
    passed.turn = (int8_t)(1 - mnk->turn);
    mnk_apply(&passed, cell);
    return passed.winner != SIDE_NONE;
}

static size_t check_blocks_from(const struct variant *variant, const struct mnk *mnk)
{
    struct move_list moves;
    play_legal(variant->game, mnk, &moves);
    bool threatened = false;
    size_t checked = 0;
    for (size_t i = 0; i < moves.count; i++) {
        struct mnk next = *mnk;
        mnk_apply(&next, moves.at[i]);
        checked += check_blocks_from(variant, &next);
        threatened = threatened || is_threatened(mnk, moves.at[i]);
    }
    if (threatened) {
        uint64_t seed = mnk_fingerprint(mnk) + (uint64_t)mnk->board.last;
        assert_true(is_threatened(
            mnk, bot_choose(bot_of(BOT_ADVANCED), variant, mnk, seed, &(struct effort){0})));
    }
    return checked + threatened;
}

TEST(advanced_blocks_in_every_line_of_play_even_when_it_could_win)
{
    struct variant variant = variants_named("tictactoe");
    struct mnk *start = variant_start(&variant);
    assert_true(check_blocks_from(&variant, start) > 100000);
    free(start);
}

TEST(advanced_blocks_in_other_games)
{
    static const struct {
        const char *variant, *transcript, *block;
    } cases[] = {
        {"connect4", "1,2,1,2,1,2", "2"},
        {"gomoku size=19", "a1,a5,b1,b5,c1,c5,d1,d5", "e5"},
        {"order-chaos", "a1 x,b1 x,c1 x,f6 o,d1 x", "e1 o"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct variant variant = variants_named(cases[i].variant);
        void *state = variants_position(&variant, cases[i].transcript);
        for (uint64_t seed = 0; seed < 4; seed++) {
            move_t move =
                bot_choose(bot_of(BOT_ADVANCED), &variant, state, seed, &(struct effort){0});
            bots_assert_move(variant.game, state, move, cases[i].block);
        }
        free(state);
    }
}

/* The last side needs one roll to bring its last token home, and the first can capture it. */
TEST(advanced_stops_an_opponent_beyond_the_dice_and_the_other_sides)
{
    static const char *const names[] = {"ludo", "ludo players=3", "ludo players=4"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct variant variant = variants_named(names[i]);
        struct ludo *ludo = variant_start(&variant);
        int last = ludo->circle.sides - 1;
        memcpy(ludo->at[last], (int8_t[]){LUDO_HOME - 2, LUDO_END - 3, LUDO_END - 2, LUDO_END - 1},
               LUDO_MAX_TOKENS);
        ludo->die = 3;
        ludo->at[0][1] = (int8_t)(ludo_corner(ludo, last) * LUDO_TRACK / LUDO_CORNERS - 2 - 3);
        for (uint64_t seed = 0; seed < 20; seed++)
            assert_int_equal(
                bot_choose(bot_of(BOT_ADVANCED), &variant, ludo, seed, &(struct effort){0}), 1);
        free(ludo);
    }
}

TEST(the_menu_says_that_advanced_does_not_attack)
{
    assert_contains(bot_level_summary(BOT_ADVANCED), "never attacks");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_plays_legally_at_every_extreme),
        cmocka_unit_test(a_search_counted_in_nodes_repeats_whatever_came_before),
        cmocka_unit_test(no_level_depends_on_what_it_cannot_see),
        cmocka_unit_test(with_no_time_the_expert_still_wins_and_blocks),
        cmocka_unit_test(easy_is_uniform),
        cmocka_unit_test(advanced_with_nothing_to_block_neither_seeks_nor_shuns_a_win),
        cmocka_unit_test(advanced_blocks_one_of_two_threats),
        cmocka_unit_test(advanced_blocks_in_every_line_of_play_even_when_it_could_win),
        cmocka_unit_test(advanced_blocks_in_other_games),
        cmocka_unit_test(advanced_stops_an_opponent_beyond_the_dice_and_the_other_sides),
        cmocka_unit_test(the_menu_says_that_advanced_does_not_attack),
    };
    return cmocka_run_group_tests(tests, bots_set_up, bots_tear_down);
}
