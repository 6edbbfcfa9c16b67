/* The expert held back. */
#include "games/chess/chess.h"
#include "games/registry.h"
#include "tests/support/bots.h"
#include "tests/support/score.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

enum { SEEDS = 60, ROUNDS = 100 };

static struct bot expert_at(int strength)
{
    return (struct bot){BOT_EXPERT, (uint8_t)strength};
}

/* With how many seeds it plays that move. */
static int count_choices(void *workspace, int strength, const struct variant *variant,
                         const void *state, const char *text)
{
    struct effort effort = {.workspace = workspace, .nodes = 20000};
    int count = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        char chosen[MOVE_TEXT_SIZE];
        move_t move = bot_choose(expert_at(strength), variant, state, seed, &effort);
        variant->game->move_text(state, move, chosen);
        count += strcmp(chosen, text) == 0;
    }
    return count;
}

TEST(every_strength_plays_every_game_to_its_end)
{
    struct rng rng = {1};
    const struct game *game;
    for (size_t index = 0; (game = registry_game(index)); index++) {
        struct variant variant = variants_named(game->id);
        struct bots_table table = {.variant = &variant,
                                   .effort = {.workspace = *fixture, .nodes = 300}};
        for (int first = 1; first <= 2; first++) {
            for (int side = 0; side < GAME_MAX_SIDES; side++)
                table.bots[side] = expert_at(first + 2 * (side % 2));
            assert_non_null(bots_play_round(&table, &rng, NULL).reason);
        }
    }
}

TEST(every_strength_takes_a_win_in_one)
{
    static const struct {
        const char *variant, *transcript, *win;
    } cases[] = {
        {"connect4", "1,2,1,2,1,2", "1"},
        {"gomoku", "a1,a5,b1,b5,c1,c5,d1,d5", "e1"},
        {"chess", "f2 f3,e7 e5,g2 g4", "d8 h4"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct variant variant = variants_named(cases[i].variant);
        void *state = variants_position(&variant, cases[i].transcript);
        for (int strength = 1; strength <= BOT_FULL_STRENGTH; strength++)
            assert_int_equal(count_choices(*fixture, strength, &variant, state, cases[i].win),
                             SEEDS);
        free(state);
    }
}

TEST(the_weakest_takes_a_free_queen_but_misses_a_mate_by_sacrifice)
{
    struct variant variant = variants_named("chess");
    struct chess chess = {0};
    assert_true(
        chess_start_from(&chess, "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w - -"));
    assert_in_range(count_choices(*fixture, 1, &variant, &chess, "f3 h4"), SEEDS * 9 / 10, SEEDS);
    assert_true(chess_start_from(&chess, "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -"));
    assert_in_range(count_choices(*fixture, 1, &variant, &chess, "d5 g8"), 0, SEEDS / 10);
    assert_int_equal(count_choices(*fixture, BOT_FULL_STRENGTH, &variant, &chess, "d5 g8"), SEEDS);
}

static struct score play_match(void *workspace, const struct variant *variant, int strength,
                               int against, struct rng *rng)
{
    struct bots_table table = {.variant = variant, .effort = {.workspace = workspace}};
    struct score score = {0};
    for (int round = 0; round < ROUNDS; round++) {
        table.bots[round % 2] = expert_at(strength);
        table.bots[1 - round % 2] = expert_at(against);
        score_add_place(&score, bots_play_round(&table, rng, NULL).place[round % 2]);
    }
    return score;
}

TEST(each_of_the_quick_strengths_beats_the_one_below)
{
    struct variant variant = variants_named("connect4");
    struct rng rng = {2};
    for (int strength = 2; strength <= 3; strength++) {
        struct score score = play_match(*fixture, &variant, strength, strength - 1, &rng);
        assert_true(score_interval(score).low > 0.5);
    }
}

TEST(strength_tells_with_cards_and_with_rules_of_thumb_too)
{
    static const char *const names[] = {"crazy-eights", "sea-battle"};
    struct rng rng = {4};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct variant variant = variants_named(names[i]);
        assert_true(score_interval(play_match(*fixture, &variant, 3, 1, &rng)).low > 0.5);
    }
}

static bool count_look(void *looks)
{
    ++*(int *)looks;
    return false;
}

/* A search looks at the clock once in a thousand nodes. */
TEST(the_quick_strengths_stop_by_themselves)
{
    struct rng rng = {3};
    const struct game *game;
    for (size_t index = 0; (game = registry_game(index)); index++) {
        struct variant variant = variants_named(game->id);
        void *state = bots_random_position(&variant, 20, &rng);
        for (int strength = 1; strength <= 3; strength++) {
            int looks = 0;
            struct effort effort = {
                .workspace = *fixture, .expired = count_look, .context = &looks};
            bot_choose(expert_at(strength), &variant, state, rng_next(&rng), &effort);
            assert_in_range(looks, 1, 40);
        }
        free(state);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_strength_plays_every_game_to_its_end),
        cmocka_unit_test(every_strength_takes_a_win_in_one),
        cmocka_unit_test(the_weakest_takes_a_free_queen_but_misses_a_mate_by_sacrifice),
        cmocka_unit_test(each_of_the_quick_strengths_beats_the_one_below),
        cmocka_unit_test(strength_tells_with_cards_and_with_rules_of_thumb_too),
        cmocka_unit_test(the_quick_strengths_stop_by_themselves),
    };
    return cmocka_run_group_tests(tests, bots_set_up, bots_tear_down);
}
