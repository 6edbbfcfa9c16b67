/* A store writes only under its lease, and fails on any doubt. */
#include <sodium.h>

#include "os/clock.h"
#include "store/tuning.h"
#include "tests/support/database.h"
#include "tests/support/stored.h"

#define RUN_OUT "UPDATE lease SET expires_at = now()"
#define SESSION(name)                                                                              \
    " FROM pg_stat_activity WHERE datname = current_database()"                                    \
    " AND application_name = 'bgserver " name "'"

struct leader {
    struct contender *node;
    struct core *core;
    struct stored_loop loop;
};

static uint64_t no_chance(void *context)
{
    (void)context;
    return 0;
}

static bool try_to_start(struct leader *leader, int64_t epoch, struct buf *why)
{
    static const struct core_driver driver = {.random = no_chance};
    struct core_config core_config = core_default_config();
    struct store_config config = stored_config(&leader->loop, NULL);
    leader->core = core_new(&core_config, &driver, (struct moment){0});
    leader->loop.store = postgres_store_open(leader->node->lease, epoch, &config);
    return store_start(leader->loop.store, leader->core, why);
}

static void lead(struct leader *leader)
{
    struct buf why = {0};
    if (!try_to_start(leader, contender_win(leader->node), &why))
        stop_test("%s", buf_text(&why));
}

static void stand_down(struct leader *leader)
{
    store_close(leader->loop.store);
    core_free(leader->core);
    contender_ask(leader->node, lease_resign);
}

static void leader_open(struct leader *leader)
{
    *leader = (struct leader){.node = contender_new(database_reset(), "one", LONG_TERM_MS)};
    lead(leader);
}

static void leader_close(struct leader *leader)
{
    stand_down(leader);
    contender_free(leader->node);
}

static struct store_news commit_round(struct leader *leader)
{
    stored_record_rounds(&leader->loop, 1);
    return stored_flush(&leader->loop);
}

static void assert_queries_fail(struct leader *leader)
{
    struct job job = {.query.kind = QUERY_PLAYER};
    stored_ask(&leader->loop, &job);
    assert_true(job.query.failed);
}

static void assert_marks(const struct leader *leader, const char *expected)
{
    const struct vec *marks = postgres_store_marks(leader->loop.store);
    struct buf text = {0};
    for (size_t i = 0; i < marks->count; i++) {
        const struct node_mark *mark = marks->items[i];
        buf_printf(&text, "%s=%s;", mark->node, mark->mark);
    }
    assert_string_equal(buf_text(&text), expected);
    buf_free(&text);
}

TEST(a_deposed_leader_stores_and_acknowledges_nothing)
{
    const char *const depositions[] = {RUN_OUT, "UPDATE lease SET epoch = 2, node = 'two'"};
    for (size_t i = 0; i < COUNT_OF(depositions); i++) {
        struct leader leader;
        leader_open(&leader);
        assert_true(commit_round(&leader).committed);
        database_sql(depositions[i]);
        postgres_store_mark(leader.loop.store, "a", "1");
        struct store_news news = commit_round(&leader);
        assert_false(news.committed);
        assert_contains(news.failure, "the lease of epoch 1 has ended");
        assert_int_equal(database_sql("SELECT count(*) FROM rounds"), 1);
        assert_int_equal(database_sql("SELECT count(*) FROM marks"), 0);
        assert_queries_fail(&leader);
        leader_close(&leader);
    }
}

static void assert_chore_is_fenced(struct store *store)
{
    database_sql(RUN_OUT);
    while (stepped_write(store))
        continue;
    assert_contains(store_poll(store).failure, "has ended");
    store_close(store);
}

TEST(nor_does_it_prune_or_save_a_learner)
{
    struct store *store = stepped_new();
    struct buf batch = {0};
    struct past_round round = records_round("room", 1, 1, 2);
    for (size_t i = 0; i < SAVE_EVERY_MIN_ROUNDS; i++)
        records_add_round(&batch, &round, RECORDS_X_WINS);
    stepped_commit(store, &batch);
    struct job job = {.query.kind = QUERY_LEARNER};
    assert_true(variant_parse(&job.query.learner.position.variant, round.variant));
    store_ask(store, &job);
    store_submit(store);
    stepped_write(store);
    while (stepped_read(store))
        continue;
    assert_chore_is_fenced(store);
    assert_int_equal(database_sql("SELECT count(*) FROM learners"), 0);

    struct stored_loop loop;
    struct store_config config = stored_config(&loop, NULL);
    config.max_bytes = 1;
    assert_chore_is_fenced(back_end_postgres_lead(&config, &store_system_clock));
    assert_int_equal(database_sql("SELECT count(*) FROM rounds"), SAVE_EVERY_MIN_ROUNDS);
}

TEST(a_store_does_not_start_under_an_old_epoch)
{
    struct leader leader;
    leader_open(&leader);
    stand_down(&leader);
    contender_win(leader.node);
    struct buf why = {0};
    assert_false(try_to_start(&leader, 1, &why));
    assert_contains(why.data, "the lease of epoch 1 has ended");
    buf_free(&why);
    leader_close(&leader);
}

TEST(restoring_keeps_the_lease_alive)
{
    struct leader leader = {.node = contender_new(database_reset(), "one", LONG_TERM_MS)};
    int64_t epoch = contender_win(leader.node);
    database_sql("UPDATE lease SET expires_at = now() + '1 min'; SELECT pg_sleep(0.002)");
    int64_t began_ms = clock_ms();
    struct buf why = {0};
    assert_true(try_to_start(&leader, epoch, &why));
    assert_true(database_sql("SELECT count(*) FROM lease WHERE expires_at > now() + '50 min'"));
    struct lease_state state = contender_ask(leader.node, lease_look);
    assert_true(state.held_until_ms >= began_ms + LONG_TERM_MS);
    leader_close(&leader);
}

TEST(marks_are_stored_with_their_batch_and_handed_to_the_next_leader)
{
    struct leader leader;
    leader_open(&leader);
    struct store *store = leader.loop.store;
    postgres_store_mark(store, "a", "1");
    postgres_store_mark(store, "gone", "1");
    assert_false(store_submit(store));
    assert_true(commit_round(&leader).committed);
    postgres_store_mark(store, "b", "7");
    postgres_store_mark(store, "b", "8 \"x\"");
    postgres_store_mark(store, "gone", "");
    assert_true(commit_round(&leader).committed);
    assert_true(database_sql("SELECT count(*) FROM marks, rounds"
                             " WHERE node = 'b' AND id = 2 AND marks.xmin = rounds.xmin"));
    postgres_store_mark(store, "a", "never committed");
    stand_down(&leader);

    lead(&leader);
    assert_marks(&leader, "a=1;b=8 \"x\";");
    leader_close(&leader);
}

TEST(after_a_lost_connection_the_node_leads_again_with_a_new_store)
{
    struct leader leader;
    leader_open(&leader);
    assert_true(commit_round(&leader).committed);
    database_sql("SELECT pg_terminate_backend(pid, 5000)" SESSION("writer"));
    assert_non_null(commit_round(&leader).failure);
    stand_down(&leader);

    lead(&leader);
    database_sql("SELECT pg_terminate_backend(pid, 5000)" SESSION("reader"));
    assert_queries_fail(&leader);
    for (struct store_news news = store_poll(leader.loop.store); !news.failure;)
        news = stored_await(&leader.loop);
    stand_down(&leader);

    lead(&leader);
    assert_true(commit_round(&leader).committed);
    assert_int_equal(stored_count(&leader.loop, QUERY_STATS), 2);
    leader_close(&leader);
}

TEST(a_query_that_fails_is_refused_and_the_store_goes_on)
{
    struct leader leader;
    leader_open(&leader);
    assert_true(commit_round(&leader).committed);
    database_sql("ALTER TABLE cells RENAME TO hidden");
    struct job job = {.query.kind = QUERY_STATS};
    assert_true(variant_parse(&job.query.stats.variant, records_round("", 1, 1, 2).variant));
    stored_ask(&leader.loop, &job);
    assert_true(job.query.failed);
    query_free(&job.query);
    database_sql("ALTER TABLE hidden RENAME TO cells");
    assert_int_equal(stored_count(&leader.loop, QUERY_STATS), 1);
    assert_null(store_poll(leader.loop.store).failure);
    leader_close(&leader);
}

TEST(abandoning_a_store_brings_its_queries_back_from_a_database_that_is_stuck)
{
    struct leader leader;
    leader_open(&leader);
    struct store *store = leader.loop.store;
    struct job jobs[3] = {0};
    database_sql("BEGIN; LOCK TABLE tokens, rounds");
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        stored_record_rounds(&leader.loop, i);
        store_ask(store, &jobs[i]);
        store_submit(store);
        database_await("SELECT count(*) FROM pg_locks WHERE NOT granted"
                       " AND relation = 'tokens'::regclass");
    }
    postgres_store_abandon(store, "the test says so");
    for (size_t back = 0; back < COUNT_OF(jobs);) {
        struct store_news news = stored_await(&leader.loop);
        assert_false(news.committed);
        assert_string_equal(news.failure, "the test says so");
        back += news.answered.count;
    }
    assert_true(jobs[0].query.failed && jobs[1].query.failed && jobs[2].query.failed);
    database_sql("ROLLBACK");
    leader_close(&leader);
}

/* The scratch server names a replica that never comes, and waits for it only when asked to. */
TEST(a_commit_whose_wait_for_a_replica_is_cancelled_is_not_acknowledged)
{
    if (!database_sql("SELECT length(current_setting('synchronous_standby_names'))"))
        skip_test("this PostgreSQL names no synchronous replica.");
    struct leader leader;
    leader_open(&leader);
    database_sql(
        "ALTER TABLE rounds ADD CHECK (set_config('synchronous_commit', 'on', true) = 'on')");
    stored_record_rounds(&leader.loop, 1);
    store_submit(leader.loop.store);
    database_await(
        "SELECT count(pg_cancel_backend(pid))" SESSION("writer") " AND wait_event = 'SyncRep'");
    struct store_news news = stored_flush(&leader.loop);
    assert_true(news.failure && !news.committed);
    assert_int_equal(database_sql("SELECT count(*) FROM rounds"), 1);
    leader_close(&leader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deposed_leader_stores_and_acknowledges_nothing),
        cmocka_unit_test(nor_does_it_prune_or_save_a_learner),
        cmocka_unit_test(a_store_does_not_start_under_an_old_epoch),
        cmocka_unit_test(restoring_keeps_the_lease_alive),
        cmocka_unit_test(marks_are_stored_with_their_batch_and_handed_to_the_next_leader),
        cmocka_unit_test(after_a_lost_connection_the_node_leads_again_with_a_new_store),
        cmocka_unit_test(a_query_that_fails_is_refused_and_the_store_goes_on),
        cmocka_unit_test(abandoning_a_store_brings_its_queries_back_from_a_database_that_is_stuck),
        cmocka_unit_test(a_commit_whose_wait_for_a_replica_is_cancelled_is_not_acknowledged),
    };
    return sodium_init() < 0 || back_end_run_on_postgres(tests);
}
