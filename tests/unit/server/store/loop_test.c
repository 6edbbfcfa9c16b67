/* What the loop can count on from a store whose threads are running. */
#include "tests/support/database.h"
#include "tests/support/server.h"
#include "tests/support/stored.h"

struct site {
    struct server *folder;
    struct stored_loop loop;
};

static void site_start(struct site *site)
{
    struct store_config config = stored_config(&site->loop, site->folder->data);
    stored_start(&site->loop, &config);
}

static void site_open(struct site *site)
{
    *site = (struct site){.folder = server_new()};
    if (back_end() == &back_end_postgres)
        database_reset();
    site_start(site);
}

static void site_close(struct site *site)
{
    store_close(site->loop.store);
    server_finish(site->folder);
}

TEST(an_answer_takes_in_every_record_made_before_it)
{
    struct site site;
    site_open(&site);
    assert_false(store_submit(site.loop.store));
    for (size_t i = 0; i < 30; i++) {
        stored_record_rounds(&site.loop, i % 3 * i);
        assert_int_equal(stored_count(&site.loop, i % 2 ? QUERY_STATS : QUERY_LEARNER),
                         site.loop.rounds);
    }
    site_close(&site);
}

TEST(a_committed_batch_is_kept_and_an_open_one_is_dropped)
{
    struct site site;
    site_open(&site);
    stored_record_rounds(&site.loop, 3);
    assert_true(store_submit(site.loop.store));
    stored_record_rounds(&site.loop, 4);
    assert_true(stored_flush(&site.loop).committed);
    store_close(site.loop.store);
    site_start(&site);
    assert_int_equal(stored_count(&site.loop, QUERY_STATS), 3);
    site_close(&site);
}

TEST(what_is_hurried_is_applied)
{
    struct site site;
    site_open(&site);
    struct store *store = site.loop.store;
    stored_record_rounds(&site.loop, 1);
    assert_true(store_applied(store) < store_recorded(store));
    store_hurry(store);
    assert_true(stored_flush(&site.loop).committed);
    while (store_applied(store) < store_recorded(store))
        stored_await(&site.loop);
    site_close(&site);
}

TEST(a_cancelled_query_comes_back_unanswered)
{
    struct site site;
    site_open(&site);
    stored_record_rounds(&site.loop, 1);
    struct job job = {.query = {.kind = QUERY_ROUND, .round = {.room = "room"}}, .cancelled = true};
    stored_ask(&site.loop, &job);
    assert_true(job.query.failed && !job.query.round.found);
    site_close(&site);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_takes_in_every_record_made_before_it),
        cmocka_unit_test(a_committed_batch_is_kept_and_an_open_one_is_dropped),
        cmocka_unit_test(what_is_hurried_is_applied),
        cmocka_unit_test(a_cancelled_query_comes_back_unanswered),
    };
    return back_end_run_on_both(tests);
}
