#include <stdio.h>

#include "base/text.h"
#include "bots/learner.h"
#include "bots/memory.h"
#include "store/tuning.h"
#include "tests/support/stepped.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

static struct query learner_of(const char *variant)
{
    return (struct query){.kind = QUERY_LEARNER,
                          .learner.position.variant = variants_named(variant)};
}

/* Stores random rounds, and shows them to `twin` if there is one. */
static void play(struct store *store, const char *variant, size_t rounds, struct learner *twin)
{
    struct rng rng = {rounds};
    struct buf batch = {0};
    struct buf text = {0};
    struct past_round round = records_round("room", 1, 1, 2);
    records_set_variant(&round, variant);
    for (size_t i = 0; i < rounds; i++) {
        records_play(&round, &rng, &text);
        records_add_round(&batch, &round, buf_text(&text));
        struct outcome outcome = past_round_outcome(&round);
        if (twin)
            learner_study(twin, buf_text(&text), &outcome);
    }
    buf_free(&text);
    stepped_commit(store, &batch);
}

static void assert_plays_like(struct store *store, const struct learner *twin)
{
    const char *const positions[] = {"", "a1", "b1", "b2", "a1,b2", "b2,a1,c3", "a1,b1,a2"};
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        struct query query = learner_of("tictactoe");
        void *state = variants_position(&query.learner.position.variant, positions[i]);
        query.learner.position.state = state;
        query.learner.position.seed = i;
        query = stepped_answer(store, query);
        assert_int_equal(query.learner.studied, learner_rounds(twin));
        assert_int_equal(query.learner.move, learner_choose(twin, state, i));
        free(state);
    }
}

static struct store *forget_unsaved(struct store *store)
{
    stepped_apply(store);
    return stepped_crash(store);
}

TEST(it_studies_each_round_of_its_variant_once_across_crashes)
{
    struct store *store = stepped_new();
    struct variant variant = variants_named("tictactoe");
    struct learner *twin = learner_new(&variant);
    const size_t stretches[] = {0, 7, SAVE_EVERY_MIN_ROUNDS + 300, 40, 1};
    for (size_t i = 0; i < COUNT_OF(stretches); i++) {
        play(store, "tictactoe", stretches[i], twin);
        play(store, "tictactoe size=4", 5, NULL);
        assert_plays_like(store, twin);
        store = forget_unsaved(store);
        assert_plays_like(store, twin);
    }
    learner_free(twin);
    store_close(store);
}

TEST(it_finds_its_rounds_across_long_stretches_of_others)
{
    struct store *store = stepped_new();
    for (int64_t power = 10; power <= 20; power++) {
        sql_run(sqlite_of(store)->sql, "UPDATE progress SET last_round = ?",
                WITH(sql_int((1 << power) - 3)));
        store = stepped_crash(store);
        play(store, "tictactoe", 5, NULL);
        assert_int_equal(stepped_count(store, learner_of("tictactoe")), 5 * (power - 9));
    }
    store_close(store);
}

TEST(what_was_saved_outlives_the_rounds)
{
    struct store *store = stepped_new();
    play(store, "tictactoe", SAVE_EVERY_MIN_ROUNDS, NULL);
    assert_int_equal(stepped_count(store, learner_of("tictactoe")), SAVE_EVERY_MIN_ROUNDS);
    stepped_sql(store, "DELETE FROM rounds");
    store = forget_unsaved(store);
    play(store, "tictactoe", 3, NULL);
    assert_int_equal(stepped_count(store, learner_of("tictactoe")), SAVE_EVERY_MIN_ROUNDS + 3);
    store_close(store);
}

TEST(a_damaged_memory_is_learned_again)
{
    struct store *store = stepped_new();
    play(store, "tictactoe", SAVE_EVERY_MIN_ROUNDS, NULL);
    stepped_count(store, learner_of("tictactoe"));
    stepped_apply(store);
    assert_int_equal(stepped_sql(store, "UPDATE learners SET memory = 'x' RETURNING 1"), 1);
    store = forget_unsaved(store);
    assert_int_equal(stepped_count(store, learner_of("tictactoe")), SAVE_EVERY_MIN_ROUNDS);
    store_close(store);
}

TEST(rounds_with_no_result_or_under_other_rules_teach_nothing)
{
    struct store *store = stepped_new();
    struct buf batch = {0};
    struct past_round round = records_round("room", 1, 1, 2);
    text_copy(round.reason, sizeof round.reason, "abandoned");
    records_add_round(&batch, &round, "b2");
    round.rules_version++;
    records_add_round(&batch, &round, "b2");
    round.rules_version--;
    memset(round.place, 0, sizeof round.place);
    records_add_round(&batch, &round, "b2");
    text_copy(round.reason, sizeof round.reason, "closed");
    records_add_round(&batch, &round, "b2");
    stepped_commit(store, &batch);
    assert_int_equal(stepped_count(store, learner_of("tictactoe")), 1);
    store_close(store);
}

static const char *variant_number(int number)
{
    static char text[VARIANT_TEXT_SIZE];
    snprintf(text, sizeof text, "tictactoe rows=%d cols=%d line=%d", 19 - number / 100,
             19 - number / 10 % 10, 10 - number % 10 / 2);
    return text;
}

static int64_t saved_count(struct store *store)
{
    stepped_apply(store);
    return stepped_sql(store, "SELECT count(*) FROM learners");
}

TEST(many_small_ones_stay_in_memory_together)
{
    enum { VARIANTS = 100 };
    struct store *store = stepped_new();
    for (int i = 0; i < VARIANTS; i++) {
        play(store, variant_number(2 * i), 1, NULL);
        assert_int_equal(stepped_count(store, learner_of(variant_number(2 * i))), 1);
    }
    assert_int_equal(saved_count(store), 0);
    stepped_sql(store, "DELETE FROM rounds");
    for (int i = 0; i < VARIANTS; i++)
        assert_int_equal(stepped_count(store, learner_of(variant_number(2 * i))), 1);
    store_close(store);
}

/* One that knows as many positions as a learner can. */
static struct learner *full_learner(void)
{
    struct variant variant = variants_named(variant_number(0));
    struct learner *learner = learner_new(&variant);
    struct past_round round = records_round("room", 1, 1, 2);
    records_set_variant(&round, variant_number(0));
    struct rng rng = {1};
    struct buf text = {0};
    while (learner_bytes(learner) < MEMORY_MAX_LESSONS * sizeof(struct lesson)) {
        records_play(&round, &rng, &text);
        struct outcome outcome = past_round_outcome(&round);
        learner_study(learner, buf_text(&text), &outcome);
    }
    buf_free(&text);
    return learner;
}

/* Saves the learner under the name of a variant. */
static void plant(struct store *store, struct learner *learner, const char *variant)
{
    struct past_round round = records_round("room", 1, 1, 2);
    records_set_variant(&round, variant);
    struct schooling schooling = {.variant = round.variant, .rules_version = 1, .learner = learner};
    assert_true(learner_copies_offer(back_end()->learner_copies(store), &schooling));
    stepped_apply(store);
}

TEST(large_ones_push_out_the_idlest_and_only_those_dear_to_study_are_saved)
{
    const char *cheap = "tictactoe", *dear = "tictactoe size=4";
    struct store *store = stepped_new();
    play(store, cheap, 2, NULL);
    play(store, dear, SAVE_EVERY_MIN_ROUNDS - 1, NULL);
    stepped_count(store, learner_of(cheap));
    stepped_count(store, learner_of(dear));
    assert_int_equal(saved_count(store), 0);

    struct learner *large = full_learner();
    int count = (int)(LEARNERS_IN_MEMORY_BYTES / learner_bytes(large)) + 1;
    for (int i = 0; i < count; i++) {
        plant(store, large, variant_number(2 * i));
        assert_int_equal(stepped_count(store, learner_of(variant_number(2 * i))),
                         learner_rounds(large));
    }
    assert_int_equal(saved_count(store), count + 1);
    stepped_sql(store, "DELETE FROM rounds WHERE id > 1");
    assert_int_equal(stepped_count(store, learner_of(cheap)), 1);
    assert_int_equal(stepped_count(store, learner_of(dear)), SAVE_EVERY_MIN_ROUNDS - 1);
    learner_free(large);
    store_close(store);
}

TEST(only_so_many_bytes_wait_to_be_saved)
{
    struct store *store = stepped_new();
    struct schooling schooling = {.variant = "large", .learner = full_learner()};
    struct buf memory = {0};
    learner_save(schooling.learner, &memory);
    size_t taken = 0;
    for (; learner_copies_offer(back_end()->learner_copies(store), &schooling); taken++)
        assert_true(taken * memory.len < LEARNER_COPIES_BYTES);
    assert_true(taken > 0);
    stepped_apply(store);
    assert_true(learner_copies_offer(back_end()->learner_copies(store), &schooling));
    buf_free(&memory);
    learner_free(schooling.learner);
    store_close(store);
}

/* Saves so many, the last a small one, and returns how many of the newest are left. */
static int64_t fill_and_trim(int count, int bytes)
{
    struct store *store = stepped_new();
    for (int i = 1; i < count; i++)
        stepped_sql(store,
                    "INSERT INTO learners (variant, rules_version, last_round, memory)"
                    " VALUES ('%d', 1, %d, '%0*d')",
                    i, i, bytes, 0);
    struct variant variant = variants_named("tictactoe");
    struct learner *learner = learner_new(&variant);
    plant(store, learner, "tictactoe");
    learner_free(learner);
    int64_t left = saved_count(store);
    assert_int_equal(
        stepped_sql(store, "SELECT min(last_round) FROM learners WHERE last_round > 0"),
        count - left + 1);
    store_close(store);
    return left;
}

TEST(the_newest_are_kept_on_disk_up_to_a_count_and_a_size)
{
    assert_int_equal(fill_and_trim(MAX_LEARNERS_ON_DISK + 5, 100), MAX_LEARNERS_ON_DISK);
    assert_int_equal(fill_and_trim(LEARNERS_ON_DISK_BYTES / MIB + 2, MIB),
                     LEARNERS_ON_DISK_BYTES / MIB);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_studies_each_round_of_its_variant_once_across_crashes),
        cmocka_unit_test(what_was_saved_outlives_the_rounds),
        cmocka_unit_test(a_damaged_memory_is_learned_again),
        cmocka_unit_test(rounds_with_no_result_or_under_other_rules_teach_nothing),
        cmocka_unit_test(many_small_ones_stay_in_memory_together),
        cmocka_unit_test(large_ones_push_out_the_idlest_and_only_those_dear_to_study_are_saved),
        cmocka_unit_test(only_so_many_bytes_wait_to_be_saved),
        cmocka_unit_test(the_newest_are_kept_on_disk_up_to_a_count_and_a_size),
    };
    const struct CMUnitTest on_sqlite[] = {
        cmocka_unit_test(it_finds_its_rounds_across_long_stretches_of_others),
    };
    return back_end_run_on_both(tests) + cmocka_run_group_tests(on_sqlite, NULL, NULL);
}
