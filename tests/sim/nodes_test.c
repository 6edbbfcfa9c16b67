/* A few seeds of the cluster's simulator, and bugs planted to show that it would find one. */
#include "tests/sim/nodes/nodes.h"
#include "tests/support/test.h"

enum { SOUND_SEEDS = 12, MAX_SEEDS = 60 };

static bool covers_all(const struct report *report)
{
    static const char *const wanted[] = {"kills",          "stops",        "freezes",
                                         "cuts",           "bus outages",  "database outages",
                                         "envelopes lost", "replies lost", "leaders deposed",
                                         "commits fenced"};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        if (report_counted(report, "cluster", wanted[i]) == 0)
            return false;
    return true;
}

TEST(every_rule_holds_through_every_disaster)
{
    struct report report = {0};
    for (uint64_t seed = 1; seed <= SOUND_SEEDS || (!covers_all(&report) && seed <= MAX_SEEDS);
         seed++)
        if (!nodes_run(seed, BUG_NONE, &report))
            stop_test("seed %d: %s", (int)seed, buf_text(&report.why));
    assert_true(covers_all(&report));
    report_free(&report);
}

static void assert_caught(enum planted_bug bug, enum rule rule)
{
    for (uint64_t seed = 1; seed <= MAX_SEEDS; seed++) {
        struct report report = {0};
        nodes_run(seed, bug, &report);
        report_free(&report);
        if (report.broken == rule)
            return;
    }
    stop_test("No seed broke the rule of %s.", report_rule_name(rule));
}

TEST(an_unfenced_commit_is_caught)
{
    assert_caught(BUG_UNFENCED, RULE_RECOVERY);
}

TEST(releasing_before_the_commit_is_caught)
{
    assert_caught(BUG_EARLY_RELEASE, RULE_RECOVERY);
}

TEST(a_mark_that_is_not_stored_is_caught)
{
    assert_caught(BUG_NO_MARKS, RULE_REPLIES);
}

TEST(a_loss_that_goes_unnoticed_is_caught)
{
    assert_caught(BUG_HIDDEN_LOSS, RULE_TIME);
}

TEST(a_stale_attach_record_is_caught)
{
    assert_caught(BUG_STALE_RECORDS, RULE_REPLIES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_holds_through_every_disaster),
        cmocka_unit_test(an_unfenced_commit_is_caught),
        cmocka_unit_test(releasing_before_the_commit_is_caught),
        cmocka_unit_test(a_mark_that_is_not_stored_is_caught),
        cmocka_unit_test(a_loss_that_goes_unnoticed_is_caught),
        cmocka_unit_test(a_stale_attach_record_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
