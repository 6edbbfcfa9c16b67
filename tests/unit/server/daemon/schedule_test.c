/* The sharing of workers, on a virtual clock, by searches that use all the time they are given. */
#include "daemon/schedule.h"

#include "tests/support/test.h"
#include <stdio.h>

enum { MS = 1000, WITHIN_MS = 800, MAX_THREADS = 4 };

struct search {
    struct job job;
    int64_t asked_ms, longest_ms, ran_ms;
    size_t answers;
};

static void ask(struct schedule *schedule, struct search *search, int64_t now_ms)
{
    search->asked_ms = now_ms;
    schedule_add(schedule, &search->job, now_ms * MS);
}

static void step(struct schedule *schedule, struct ticket **running, int64_t now_ms, bool again)
{
    if (*running && (now_ms + 1) * MS > schedule_stop_us(schedule, *running)) {
        struct search *search = CONTAINER_OF((*running)->job, struct search, job);
        search->answers++;
        search->ran_ms += now_ms - (*running)->started_us / MS;
        search->longest_ms = MAX(search->longest_ms, now_ms - search->asked_ms);
        schedule_finish(schedule, *running, now_ms * MS);
        *running = NULL;
        if (again)
            ask(schedule, search, now_ms);
    }
    if (!*running)
        *running = schedule_start(schedule, now_ms * MS);
}

/* Each is asked at the start, and again as soon as it is answered until `until_ms`. */
static void simulate(struct search *searches, size_t count, size_t threads, int64_t until_ms)
{
    struct schedule schedule = {.threads = threads};
    struct ticket *running[MAX_THREADS] = {0};
    for (size_t i = 0; i < count; i++) {
        searches[i].job.within_ms = WITHIN_MS;
        ask(&schedule, &searches[i], 0);
    }
    for (int64_t now_ms = 0; fair_flow_count(&schedule.waiting) > 0; now_ms++) {
        for (size_t i = 0; i < threads; i++)
            step(&schedule, &running[i], now_ms, now_ms < until_ms);
    }
    schedule_free(&schedule);
}

TEST(with_a_thread_each_searches_get_all_their_time)
{
    struct search searches[2] = {0};
    simulate(searches, 2, 2, 0);
    assert_int_equal(searches[0].ran_ms, WITHIN_MS);
    assert_int_equal(searches[1].ran_ms, WITHIN_MS);
}

TEST(under_load_each_is_in_time_and_gets_a_slice)
{
    for (size_t threads = 1; threads <= MAX_THREADS; threads++) {
        struct search searches[50] = {0};
        for (size_t i = 0; i < COUNT_OF(searches); i++)
            snprintf(searches[i].job.address, ADDRESS_SIZE, "%zu", i);
        simulate(searches, COUNT_OF(searches), threads, 10000);
        int64_t fair_ms = 10000 * (int64_t)threads / (int64_t)COUNT_OF(searches);
        for (size_t i = 0; i < COUNT_OF(searches); i++) {
            assert_in_range(searches[i].longest_ms, 1, WITHIN_MS);
            assert_in_range(searches[i].ran_ms, fair_ms * 3 / 4, fair_ms * 2);
        }
    }
}

TEST(an_address_with_many_searches_gets_no_more_time_than_one_with_one)
{
    struct search searches[21] = {[20].job.address = "other"};
    simulate(searches, COUNT_OF(searches), 1, 20000);
    int64_t many_ms = 0;
    for (size_t i = 0; i < COUNT_OF(searches); i++) {
        assert_in_range(searches[i].longest_ms, 1, WITHIN_MS);
        many_ms += i < 20 ? searches[i].ran_ms : 0;
    }
    assert_in_range(many_ms, searches[20].ran_ms / 3, searches[20].ran_ms);
}

TEST(a_long_search_gives_way_to_one_that_is_due_sooner)
{
    struct schedule schedule = {.threads = 1};
    struct job slow = {.address = "a", .within_ms = 5000},
               urgent = {.address = "b", .within_ms = 1000};
    schedule_add(&schedule, &slow, 0);
    struct ticket *ticket = schedule_start(&schedule, 0);
    assert_int_equal(schedule_stop_us(&schedule, ticket), 5000 * MS);
    schedule_add(&schedule, &urgent, 200 * MS);
    assert_int_equal(schedule_stop_us(&schedule, ticket), 600 * MS);
    schedule_finish(&schedule, ticket, 600 * MS);
    ticket = schedule_start(&schedule, 600 * MS);
    assert_int_equal(schedule_stop_us(&schedule, ticket), 1200 * MS);
    schedule_finish(&schedule, ticket, 1200 * MS);
    schedule_free(&schedule);
}

TEST(searches_that_are_overdue_leave_time_to_those_of_another_address)
{
    struct schedule schedule = {.threads = 1};
    struct job move = {.address = "a", .within_ms = WITHIN_MS},
               pest = {.address = "b", .within_ms = 1};
    schedule_add(&schedule, &move, 0);
    schedule_add(&schedule, &pest, 0);
    struct ticket *ticket = schedule_start(&schedule, 0);
    assert_int_equal(schedule_stop_us(&schedule, ticket), WITHIN_MS / 4 * MS);
    schedule_finish(&schedule, ticket, 0);
    schedule_finish(&schedule, schedule_start(&schedule, 0), 0);
    schedule_free(&schedule);
}

TEST(jobs_with_no_deadline_go_to_their_owners_by_turns)
{
    struct schedule schedule = {.threads = 1};
    static const char owners[] = {'a', 'a', 'a', 'b', 'b', 'c'};
    struct search searches[COUNT_OF(owners)] = {0};
    for (size_t i = 0; i < COUNT_OF(owners); i++) {
        searches[i].job.address[0] = owners[i];
        ask(&schedule, &searches[i], 0);
    }
    static const size_t order[] = {0, 3, 5, 1, 4, 2};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        struct ticket *ticket = schedule_start(&schedule, 0);
        assert_ptr_equal(ticket->job, &searches[order[i]].job);
        assert_true(schedule_stop_us(&schedule, ticket) == NEVER);
        schedule_finish(&schedule, ticket, 0);
    }
    assert_null(schedule_start(&schedule, 0));
    schedule_free(&schedule);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_a_thread_each_searches_get_all_their_time),
        cmocka_unit_test(under_load_each_is_in_time_and_gets_a_slice),
        cmocka_unit_test(an_address_with_many_searches_gets_no_more_time_than_one_with_one),
        cmocka_unit_test(a_long_search_gives_way_to_one_that_is_due_sooner),
        cmocka_unit_test(searches_that_are_overdue_leave_time_to_those_of_another_address),
        cmocka_unit_test(jobs_with_no_deadline_go_to_their_owners_by_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
