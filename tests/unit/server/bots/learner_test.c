#include "bots/memory.h"
#include "bots/position_key.h"
#include "games/registry.h"
#include "tests/support/bots.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

/* Plays that many rounds as the second side against random moves, studying each. Returns how many
 * it lost. */
static int train(struct learner *learner, const struct variant *variant, int rounds,
                 struct rng *rng)
{
    struct bots_table table = {
        .variant = variant, .bots = {bot_of(BOT_EASY), bot_of(BOT_LEARNER)}, .learner = learner};
    struct buf transcript = {0};
    int losses = 0;
    for (int round = 0; round < rounds; round++) {
        buf_clear(&transcript);
        struct outcome outcome = bots_play_round(&table, rng, &transcript);
        learner_study(learner, buf_text(&transcript), &outcome);
        losses += outcome.place[1] > 1;
    }
    buf_free(&transcript);
    return losses;
}

TEST(it_starts_out_losing_and_comes_to_lose_under_3_percent)
{
    struct variant variant = variants_named("tictactoe");
    int worst = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        struct rng rng = {seed};
        struct learner *learner = learner_new(&variant);
        assert_true(train(learner, &variant, 100, &rng) > 15);
        train(learner, &variant, 2400, &rng);
        int losses = train(learner, &variant, 500, &rng);
        worst = MAX(worst, losses);
        assert_int_equal(learner_rounds(learner), 3000);
        learner_free(learner);
    }
    print_message("The worst seed lost %d of its last 500 rounds.\n", worst);
    assert_in_range(worst, 0, 14);
}

TEST(a_lesson_carries_over_to_symmetric_positions)
{
    struct variant variant = variants_named("tictactoe");
    struct learner *learner = learner_new(&variant);
    learner_study(learner, "b2,b1,a1,c3,a3,a2,c1", &(struct outcome){.place = {1, 2}});
    void *state = variants_position(&variant, "b2");
    for (uint64_t seed = 0; seed < 50; seed++) {
        bool takes_corner = learner_choose(learner, state, seed) % 2 == 0;
        assert_true(takes_corner);
    }
    free(state);
    learner_free(learner);
}

TEST(in_every_game_what_it_learned_survives_saving)
{
    struct rng rng = {1};
    const struct game *game;
    for (size_t index = 0; (game = registry_game(index)); index++) {
        struct variant variant = variants_named(game->id);
        struct learner *learner = learner_new(&variant), *loaded = learner_new(&variant);
        struct buf blank = {0}, saved = {0}, again = {0};
        learner_save(learner, &blank);
        train(learner, &variant, 2, &rng);
        learner_save(learner, &saved);
        assert_true(saved.len > blank.len);
        assert_true(learner_load(loaded, saved.data, saved.len));
        assert_int_equal(learner_rounds(loaded), 2);
        learner_save(loaded, &again);
        assert_int_equal(again.len, saved.len);
        assert_memory_equal(again.data, saved.data, saved.len);
        buf_free(&blank);
        buf_free(&saved);
        buf_free(&again);
        learner_free(learner);
        learner_free(loaded);
    }
}

/* Databases hold these bytes, so the format and the keys must not change. */
TEST(it_reads_the_first_format_and_refuses_anything_else)
{
    unsigned char bytes[] = {
        1,    0,    0,    0,    7,    0,
        0,    0,    0,    0,    0,    0, /* version 1, and 7 rounds */
        0xd3, 0xf9, 0x7e, 0x35, 0x71, 0x63,
        0x95, 0x26, 0xff, 0xff, 1,    0, /* X in the centre wins */
    };
    struct variant variant = variants_named("tictactoe");
    struct learner *learner = learner_new(&variant);
    void *start = variant_start(&variant);
    assert_true(learner_load(learner, bytes, sizeof bytes));

    assert_false(learner_load(learner, bytes, 0));
    assert_false(learner_load(learner, bytes, sizeof bytes - 1));
    bytes[sizeof bytes - 2] = 0;
    assert_false(learner_load(learner, bytes, sizeof bytes));
    bytes[0] = 2;
    assert_false(learner_load(learner, bytes, 12));

    assert_int_equal(learner_rounds(learner), 7);
    for (uint64_t seed = 0; seed < 10; seed++)
        bots_assert_move(variant.game, start, learner_choose(learner, start, seed), "b2");
    free(start);
    learner_free(learner);
}

TEST(a_round_that_does_not_replay_teaches_nothing)
{
    struct variant variant = variants_named("tictactoe");
    struct learner *learner = learner_new(&variant);
    learner_study(learner, "b2,b2", &(struct outcome){0});
    assert_int_equal(learner_rounds(learner), 0);
    learner_free(learner);
}

TEST(memory_is_bounded_and_keeps_what_is_seen_often_and_what_is_new)
{
    enum { FREQUENT = 1000 };
    struct memory memory = {0};
    for (uint64_t key = 0; key < 4 * MEMORY_MAX_LESSONS; key++) {
        memory_store(&memory, (struct lesson){.key = key, .visits = key < FREQUENT ? 9 : 1});
        assert_non_null(memory_find(&memory, key));
        assert_true(key < 2 || memory_find(&memory, key - 1));
        assert_true(key > FREQUENT || memory.cap <= 4096);
    }
    assert_int_equal(memory.cap, MEMORY_MAX_LESSONS);
    for (uint64_t key = 0; key < FREQUENT; key++)
        assert_non_null(memory_find(&memory, key));
    memory_free(&memory);
}

TEST(a_key_owes_nothing_to_hidden_cards)
{
    struct rng rng = {2};
    const struct game *game;
    for (size_t index = 0; (game = registry_game(index)); index++) {
        struct variant variant = variants_named(game->id);
        for (size_t steps = 0; steps < 50 && game->resample; steps++) {
            void *state = bots_random_position(&variant, steps, &rng);
            uint64_t key = position_key(game, state, 0);
            game->resample(state, 0, &rng);
            assert_int_equal(position_key(game, state, 0), key);
            free(state);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_out_losing_and_comes_to_lose_under_3_percent),
        cmocka_unit_test(a_lesson_carries_over_to_symmetric_positions),
        cmocka_unit_test(in_every_game_what_it_learned_survives_saving),
        cmocka_unit_test(it_reads_the_first_format_and_refuses_anything_else),
        cmocka_unit_test(a_round_that_does_not_replay_teaches_nothing),
        cmocka_unit_test(memory_is_bounded_and_keeps_what_is_seen_often_and_what_is_new),
        cmocka_unit_test(a_key_owes_nothing_to_hidden_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
