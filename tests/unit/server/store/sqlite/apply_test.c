/* The journal is applied in short steps, and kept if it cannot be. */
#include <stdio.h>

#include "store/sqlite/file/tuning.h"
#include "tests/support/stepped.h"
#include "tests/support/test.h"

enum { PLAYERS = 400 };

/* Applies the batch, and returns the most that a step added to the number that `count` gives. */
static int64_t most_in_a_step(struct buf *batch, const char *count, int64_t total)
{
    struct store *store = stepped_new();
    stepped_commit(store, batch);
    store_hurry(store);
    store_submit(store);
    int64_t before = 0, most = 0;
    for (int64_t steps = 0; stepped_write(store); steps++) {
        int64_t now = sql_number(sqlite_of(store)->sql, count, NULL);
        most = MAX(most, now - before);
        before = now;
        assert_true(steps < total);
    }
    assert_int_equal(before, total);
    store_close(store);
    return most;
}

TEST(one_huge_batch_is_applied_in_many_steps_and_then_nothing_is_due)
{
    enum { ROUNDS = 5000 };
    struct buf batch = {0};
    for (int64_t number = 1; number <= ROUNDS; number++) {
        struct past_round round = records_round("room", number, 1, 2);
        records_add_round(&batch, &round, RECORDS_X_WINS);
    }
    assert_true(most_in_a_step(&batch, "SELECT count(*) FROM rounds", ROUNDS) <=
                STEP_WORK / ROUND_WORK);
}

TEST(a_step_counts_the_statistics_that_it_will_write)
{
    enum { MIN_SIDE = 9, MAX_SIDE = 19, CELLS = 5 };
    struct buf batch = {0};
    int64_t cells = 0;
    for (int rows = MIN_SIDE; rows <= MAX_SIDE; rows++)
        for (int cols = MIN_SIDE; cols <= MAX_SIDE; cols++, cells += CELLS) {
            char variant[VARIANT_TEXT_SIZE];
            snprintf(variant, sizeof variant, "tictactoe rows=%d cols=%d line=3", rows, cols);
            struct past_round round = records_round("room", 1, 1, 2);
            records_set_variant(&round, variant);
            records_add_round(&batch, &round, RECORDS_X_WINS);
        }
    int64_t most_variants = 1 + STEP_WORK / (VARIANT_WORK + CELLS * STATISTIC_WORK);
    assert_true(most_in_a_step(&batch, "SELECT count(*) FROM cells", cells) <=
                most_variants * CELLS);
}

TEST(a_step_takes_fewer_players_when_they_are_large)
{
    enum { LARGE_BYTES = 2500 };
    struct buf batch = {0};
    for (player_id id = 1; id <= PLAYERS; id++)
        records_add_player(&batch, id, "{'name':'%0*d'}", LARGE_BYTES, 0);
    assert_true(most_in_a_step(&batch, "SELECT count(*) FROM players", PLAYERS) <
                STEP_WORK / PLAYER_WORK / 2 + 1);
}

static int64_t cost_of(struct store *store, enum record_kind kind, const struct buf *body)
{
    struct record record = {.kind = kind, .key = "1", .body = buf_text(body), .len = body->len};
    return store_record(store, &record);
}

TEST(a_record_costs_by_its_size_and_a_round_by_whether_its_variant_is_new)
{
    struct store *store = stepped_new();
    struct buf small = {0}, large = {0}, round = {0};
    struct past_round past = records_round("room", 1, 1, 2);
    past_round_write(&past, RECORDS_X_WINS, &round);
    int64_t first = cost_of(store, RECORD_ROUND, &round);
    assert_in_range(cost_of(store, RECORD_ROUND, &round), 1, first - VARIANT_WORK);

    buf_printf(&large, "%04000d", 0);
    for (enum record_kind kind = RECORD_ROOM; kind <= RECORD_SETTING; kind++)
        if (kind != RECORD_ROUND)
            assert_in_range(cost_of(store, kind, &small), 1, cost_of(store, kind, &large) - 1);
    buf_free(&large);
    buf_free(&round);
    store_close(store);
}

TEST(hurrying_at_every_commit_does_not_put_the_fold_off)
{
    struct store *store = stepped_new();
    for (int64_t number = 1; number <= 20; number++) {
        struct buf batch = {0};
        for (player_id id = 1; id <= STEP_WORK / PLAYER_WORK; id++)
            records_add_guest(&batch, id, NEVER);
        stepped_record(store, &batch);
        store_hurry(store);
        stepped_commit(store, &batch);
    }
    assert_true(store_applied(store) > 0);
    store_close(store);
}

TEST(a_journal_that_cannot_be_read_is_reported_and_kept)
{
    const char *const damage[] = {
        "UPDATE journal SET records = 'X' || substr(records, 2)",
        "UPDATE journal SET records = replace(records, char(10), '.')",
        "DELETE FROM journal WHERE position = (SELECT min(position) FROM journal)",
    };
    for (size_t i = 0; i < COUNT_OF(damage); i++) {
        struct store *store = stepped_new();
        for (size_t batches = 0; batches < 2; batches++) {
            struct buf batch = {0};
            records_add(&batch, RECORD_SETTING, "key", "value");
            stepped_commit(store, &batch);
        }
        sql_script(sqlite_of(store)->sql, damage[i]);
        store_hurry(store);
        store_submit(store);
        while (stepped_write(store))
            continue;
        assert_contains(store_poll(store).failure, "damaged");
        struct store *next = back_end_sqlite_copy(store);
        assert_true(sql_number(sqlite_of(next)->sql, "SELECT count(*) FROM journal", NULL) > 0);
        store_close(next);
        store_close(store);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_huge_batch_is_applied_in_many_steps_and_then_nothing_is_due),
        cmocka_unit_test(a_step_counts_the_statistics_that_it_will_write),
        cmocka_unit_test(a_step_takes_fewer_players_when_they_are_large),
        cmocka_unit_test(a_record_costs_by_its_size_and_a_round_by_whether_its_variant_is_new),
        cmocka_unit_test(hurrying_at_every_commit_does_not_put_the_fold_off),
        cmocka_unit_test(a_journal_that_cannot_be_read_is_reported_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
