/* The reader is fair between addresses, and no question costs it more as the archive grows. Cost is
 * counted in steps of SQLite's virtual machine. */
#include "base/alloc.h"
#include "base/text.h"
#include "core/players/token.h"
#include "store/sqlite/tables/archive.h"
#include "tests/support/stepped.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

enum { GREEDY_JOBS = 50 };

static void add_series(struct store *store, const char *variant, int64_t first, int64_t last)
{
    struct buf batch = {0};
    for (int64_t number = first; number <= last; number++) {
        struct past_round round = records_round("series", number, 1, 2);
        records_set_variant(&round, variant);
        records_add_round(&batch, &round, RECORDS_X_WINS);
    }
    stepped_commit(store, &batch);
    stepped_apply(store);
}

static int64_t tick(void *ticks)
{
    return ++*(int64_t *)ticks;
}

static void ask_from(struct store *store, const char *address, struct job *job)
{
    text_copy(job->address, sizeof job->address, address);
    store_ask(store, job);
    store_submit(store);
    while (stepped_write(store))
        continue;
}

static void check_the_other_is_served_at_once(struct query greedy)
{
    int64_t ticks = 0;
    struct store_clock clock = {.context = &ticks, .monotonic_us = tick, .unix_s = tick};
    struct store *store = stepped_new_with((struct store_config){0}, &clock);
    add_series(store, "tictactoe", 1, 5000);
    struct job *jobs = alloc_zeroed(GREEDY_JOBS, sizeof *jobs);
    for (size_t i = 0; i < GREEDY_JOBS; i++) {
        jobs[i].query = greedy;
        ask_from(store, "192.0.2.1", &jobs[i]);
    }
    stepped_read(store);

    struct job other = {.query = {.kind = QUERY_ROUND, .round = {.room = "series"}}};
    ask_from(store, "192.0.2.2", &other);
    stepped_read(store);
    assert_non_null(other.query.round.found);

    while (stepped_read(store))
        continue;
    assert_int_equal(store_poll(store).answered.count, GREEDY_JOBS + 1);
    query_free(&other.query);
    free(jobs);
    store_close(store);
}

TEST(one_address_with_many_queries_does_not_hold_up_another)
{
    check_the_other_is_served_at_once((struct query){.kind = QUERY_PLAYER});
}

TEST(nor_does_one_whose_learner_has_much_to_study)
{
    check_the_other_is_served_at_once((struct query){
        .kind = QUERY_LEARNER, .learner.position.variant = variants_named("tictactoe")});
}

static int count_step(void *steps)
{
    ++*(int64_t *)steps;
    return 0;
}

static int64_t cost_of_history(struct store *store, const char *room, int64_t number)
{
    struct query query = {.kind = QUERY_ROUND, .round = {.number = number}};
    text_copy(query.round.room, sizeof query.round.room, room);
    int64_t steps = 0;
    sqlite3_progress_handler(sql_handle(sqlite_of(store)->sql), 1, count_step, &steps);
    archive_answer_round(sqlite_of(store)->sql, &query.round);
    sqlite3_progress_handler(sql_handle(sqlite_of(store)->sql), 0, NULL, NULL);
    query_free(&query);
    return steps;
}

TEST(history_does_not_read_a_whole_series_or_the_rounds_of_a_game)
{
    enum { ROUNDS = 20000, MAX_STEPS = 2000 };
    struct store *store = stepped_new();
    add_series(store, "chess", 1, ROUNDS);
    assert_true(cost_of_history(store, "series", 1) > 0);
    const char *const rooms[] = {"series", "chess", "CHESS"};
    const int64_t numbers[] = {0, 1, ROUNDS + 1};
    for (size_t i = 0; i < COUNT_OF(rooms); i++)
        for (size_t j = 0; j < COUNT_OF(numbers); j++)
            assert_true(cost_of_history(store, rooms[i], numbers[j]) < MAX_STEPS);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_address_with_many_queries_does_not_hold_up_another),
        cmocka_unit_test(nor_does_one_whose_learner_has_much_to_study),
    };
    const struct CMUnitTest on_sqlite[] = {
        cmocka_unit_test(history_does_not_read_a_whole_series_or_the_rounds_of_a_game),
    };
    return back_end_run_on_both(tests) + cmocka_run_group_tests(on_sqlite, NULL, NULL);
}
