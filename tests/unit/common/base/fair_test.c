#include "base/fair.h"

#include "base/util.h"
#include "tests/support/test.h"
#include <stdio.h>

/* It is queued again as soon as it has been served. */
struct chore {
    struct link link;
    struct flow *flow;
    int64_t cost, spent;
};

static void offer(struct fair_queue *queue, struct chore *chore, const char *name, int64_t cost)
{
    *chore = (struct chore){.flow = fair_hold(queue, name), .cost = cost};
    fair_add(queue, chore->flow, &chore->link, chore);
}

static void withdraw(struct fair_queue *queue, struct chore *chore)
{
    fair_remove(queue, chore->flow, &chore->link);
    fair_release(queue, chore->flow);
}

static void serve(struct fair_queue *queue, int64_t total)
{
    while (total > 0) {
        struct chore *chore = fair_take(queue);
        chore->spent += chore->cost;
        total -= chore->cost;
        fair_charge(queue, chore->flow, chore->cost);
        fair_add(queue, chore->flow, &chore->link, chore);
    }
}

TEST(flows_get_equal_shares_whatever_the_number_and_cost_of_their_items)
{
    struct fair_queue queue = {0};
    struct chore crowd[50], dear, cheap;
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        offer(&queue, &crowd[i], "crowd", 10);
    offer(&queue, &dear, "dear", 100);
    offer(&queue, &cheap, "cheap", 1);
    serve(&queue, 30000);
    assert_in_range(dear.spent, 9900, 10100);
    assert_in_range(cheap.spent, 9900, 10100);
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        assert_in_range(crowd[i].spent, 190, 210);
    fair_free(&queue);
}

TEST(a_flow_gains_nothing_by_coming_late_and_loses_nothing_by_having_been_alone)
{
    struct fair_queue queue = {0};
    struct chore early, late;
    offer(&queue, &early, "early", 10);
    serve(&queue, 10000);
    offer(&queue, &late, "late", 10);
    assert_ptr_equal(fair_peek(&queue), &late);
    serve(&queue, 1000);
    assert_in_range(late.spent, 490, 510);
    fair_free(&queue);
}

TEST(a_charge_outlasts_the_last_hold)
{
    struct fair_queue queue = {0};
    struct chore greedy, modest;
    offer(&queue, &greedy, "greedy", 1000);
    offer(&queue, &modest, "modest", 1);
    serve(&queue, 1);
    withdraw(&queue, &greedy);
    assert_int_equal(fair_flow_count(&queue), 1);
    offer(&queue, &greedy, "greedy", 1000);
    serve(&queue, 999);
    assert_int_equal(greedy.spent, 0);
    fair_free(&queue);
}

TEST(a_paused_flow_is_passed_over_and_keeps_its_items)
{
    struct fair_queue queue = {0};
    struct chore chore;
    offer(&queue, &chore, "only", 1);
    fair_pause(&queue, chore.flow, true);
    assert_null(fair_take(&queue));
    fair_pause(&queue, chore.flow, false);
    assert_ptr_equal(fair_take(&queue), &chore);
    fair_free(&queue);
}

TEST(only_so_many_idle_flows_are_remembered)
{
    struct fair_queue queue = {0};
    for (int i = 0; i < 5000; i++) {
        char name[FAIR_NAME_SIZE];
        snprintf(name, sizeof name, "%d", i);
        fair_release(&queue, fair_hold(&queue, name));
    }
    assert_in_range(queue.flows.count, 1, 1024);
    fair_free(&queue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flows_get_equal_shares_whatever_the_number_and_cost_of_their_items),
        cmocka_unit_test(
            a_flow_gains_nothing_by_coming_late_and_loses_nothing_by_having_been_alone),
        cmocka_unit_test(a_charge_outlasts_the_last_hold),
        cmocka_unit_test(a_paused_flow_is_passed_over_and_keeps_its_items),
        cmocka_unit_test(only_so_many_idle_flows_are_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
