#include <stdio.h>

#include "base/text.h"
#include "bots/learner.h"
#include "store/tuning.h"
#include "tests/support/stored.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

static struct query learner_of(const char *variant)
{
    return (struct query){.kind = QUERY_LEARNER, .variant = variants_named(variant)};
}

/* Stores random rounds, and shows them to `twin` if there is one. */
static void play(struct db *db, const char *variant, size_t rounds, struct learner *twin)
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
    stored_commit(db, &batch);
}

static void assert_plays_like(struct db *db, const struct learner *twin)
{
    const char *const positions[] = {"", "a1", "b1", "b2", "a1,b2", "b2,a1,c3", "a1,b1,a2"};
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        struct query query = learner_of("tictactoe");
        query.state = variants_position(&query.variant, positions[i]);
        query.seed = i;
        query = stored_answer(db, query);
        assert_int_equal(query.count, learner_rounds(twin));
        assert_int_equal(query.move, learner_choose(twin, query.state, i));
        query_free(&query);
    }
}

static void forget_unsaved(struct db *db)
{
    learners_free(db->learners);
    db->learners = learners_new();
}

TEST(it_studies_each_round_of_its_variant_once_across_crashes)
{
    struct db *db = stored_open(":memory:");
    struct variant variant = variants_named("tictactoe");
    struct learner *twin = learner_new(&variant);
    const size_t stretches[] = {0, 7, SAVE_EVERY_MIN_ROUNDS + 300, 40, 1};
    for (size_t i = 0; i < COUNT_OF(stretches); i++) {
        play(db, "tictactoe", stretches[i], twin);
        play(db, "tictactoe size=4", 5, NULL);
        assert_plays_like(db, twin);
        forget_unsaved(db);
        assert_plays_like(db, twin);
    }
    learner_free(twin);
    db_close(db);
}

TEST(it_finds_its_rounds_across_long_stretches_of_others)
{
    struct db *db = stored_open(":memory:");
    for (int64_t power = 10; power <= 20; power++) {
        sql_run(db->sql, "UPDATE progress SET last_round = ?", WITH(sql_int((1 << power) - 3)));
        settler_free(db->settler);
        db->settler = settler_new(db->sql);
        play(db, "tictactoe", 5, NULL);
        assert_int_equal(stored_count(db, learner_of("tictactoe")), 5 * (power - 9));
    }
    db_close(db);
}

TEST(what_was_saved_outlives_the_rounds)
{
    struct db *db = stored_open(":memory:");
    play(db, "tictactoe", SAVE_EVERY_MIN_ROUNDS, NULL);
    assert_int_equal(stored_count(db, learner_of("tictactoe")), SAVE_EVERY_MIN_ROUNDS);
    sql_script(db->sql, "DELETE FROM rounds");
    forget_unsaved(db);
    play(db, "tictactoe", 3, NULL);
    assert_int_equal(stored_count(db, learner_of("tictactoe")), SAVE_EVERY_MIN_ROUNDS + 3);
    db_close(db);
}

TEST(a_damaged_memory_is_learned_again)
{
    struct db *db = stored_open(":memory:");
    play(db, "tictactoe", SAVE_EVERY_MIN_ROUNDS, NULL);
    stored_count(db, learner_of("tictactoe"));
    assert_true(sql_number(db->sql, "UPDATE learners SET memory = x'00' RETURNING id", NULL) > 0);
    forget_unsaved(db);
    assert_int_equal(stored_count(db, learner_of("tictactoe")), SAVE_EVERY_MIN_ROUNDS);
    db_close(db);
}

TEST(rounds_with_no_result_or_under_other_rules_teach_nothing)
{
    struct db *db = stored_open(":memory:");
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
    stored_commit(db, &batch);
    assert_int_equal(stored_count(db, learner_of("tictactoe")), 1);
    db_close(db);
}

TEST(only_so_many_are_kept_and_the_rest_learn_again)
{
    struct db *db = stored_open(":memory:");
    for (int i = 0; i < MAX_LEARNERS_ON_DISK + 2 * MAX_LEARNERS_IN_MEMORY; i++) {
        char variant[VARIANT_TEXT_SIZE];
        snprintf(variant, sizeof variant, "tictactoe rows=%d cols=%d line=3", 3 + i / 10,
                 3 + i % 10);
        play(db, variant, 2, NULL);
        assert_int_equal(stored_count(db, learner_of(variant)), 2);
    }
    assert_int_equal(sql_number(db->sql, "SELECT count(*) FROM learners", NULL),
                     MAX_LEARNERS_ON_DISK);
    assert_int_equal(stored_count(db, learner_of("tictactoe")), 2);
    db_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_studies_each_round_of_its_variant_once_across_crashes),
        cmocka_unit_test(it_finds_its_rounds_across_long_stretches_of_others),
        cmocka_unit_test(what_was_saved_outlives_the_rounds),
        cmocka_unit_test(a_damaged_memory_is_learned_again),
        cmocka_unit_test(rounds_with_no_result_or_under_other_rules_teach_nothing),
        cmocka_unit_test(only_so_many_are_kept_and_the_rest_learn_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
