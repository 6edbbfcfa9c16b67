#include "core/requests/table.h"
#include "games/registry.h"
#include "tests/sim/sim.h"
#include "tests/support/test.h"

enum { MIN_SEEDS = 8, MAX_SEEDS = 60 };

static void run_soundly(uint64_t seed, struct report *report)
{
    if (sim_run(seed, FAULT_NONE, report))
        return;
    struct buf failure = {0};
    sim_explain(seed, report, &failure);
    stop_test("%s", failure.data);
}

static void note_gap(const struct report *report, const char *group, const char *name,
                     struct buf *gaps)
{
    if (report_counted(report, group, name) == 0)
        buf_printf(gaps, "  %s: %s\n", group, name);
}

static void find_gaps(const struct report *report, struct buf *gaps)
{
    static const char *const endings[] = {"resigned", "timeout", "abandoned",
                                          "agreed",   "closed",  "aborted"};
    static const char *const checks[] = {"turns passed on",
                                         "players drawn",
                                         "rotations rewound",
                                         "hands hidden",
                                         "team chat",
                                         "seats recovered",
                                         "shared keyboards",
                                         "guests dropped",
                                         "moves masked",
                                         "offers lapsed",
                                         "unplayed rounds unrated",
                                         "days across a restart",
                                         "matches recounted",
                                         "forfeits recounted",
                                         "whole Swisses",
                                         "whole round robins"};
    buf_clear(gaps);
    for (size_t i = 0; request_at(request_table, i); i++)
        note_gap(report, "accepted", request_at(request_table, i)->name, gaps);
    for (size_t i = 0; registry_game(i); i++)
        note_gap(report, "moves", registry_game(i)->id, gaps);
    for (size_t i = 0; i < BOT_LEVEL_COUNT; i++)
        note_gap(report, "bot moves seen", bot_level_names[i], gaps);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        note_gap(report, "endings", endings[i], gaps);
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        note_gap(report, "checked", checks[i], gaps);
    note_gap(report, "event", "rating", gaps);
}

/* Any change to the core changes what a seed does, so it takes more seeds if it needs them. */
TEST(every_rule_holds_and_everything_is_covered)
{
    struct report report = {0};
    struct buf gaps = {0};
    for (uint64_t seed = 1; seed <= MIN_SEEDS || (gaps.len > 0 && seed <= MAX_SEEDS); seed++) {
        run_soundly(seed, &report);
        find_gaps(&report, &gaps);
    }
    if (gaps.len > 0)
        stop_test("No seed covers these; see tests/sim/script.c.\n%s", gaps.data);
    buf_free(&gaps);
    report_free(&report);
}

static uint64_t digest_of(uint64_t seed)
{
    struct report report = {0};
    run_soundly(seed, &report);
    report_free(&report);
    return report.digest;
}

TEST(a_seed_decides_the_whole_run)
{
    uint64_t digest = digest_of(1);
    assert_int_not_equal(digest_of(2), digest);
    assert_int_equal(digest_of(1), digest);
}

/* A fault can break several rules, so this looks for a seed on which it breaks the one in mind. */
static void assert_caught(enum fault fault, enum rule rule)
{
    for (uint64_t seed = 1; seed <= MAX_SEEDS; seed++) {
        struct report report = {0};
        sim_run(seed, fault, &report);
        report_free(&report);
        if (report.broken == rule)
            return;
    }
    stop_test("No seed broke the rule of %s.", report_rule_name(rule));
}

TEST(replying_before_the_commit_is_caught)
{
    assert_caught(FAULT_REPLY_BEFORE_COMMIT, RULE_RECOVERY);
}

TEST(losing_a_record_is_caught)
{
    assert_caught(FAULT_LOST_RECORD, RULE_RECOVERY);
}

TEST(committing_half_a_batch_is_caught)
{
    assert_caught(FAULT_HALF_A_BATCH, RULE_RECOVERY);
}

TEST(storing_a_move_twice_is_caught)
{
    assert_caught(FAULT_MOVE_TWICE, RULE_RECOVERY);
}

TEST(storing_a_round_twice_is_caught)
{
    assert_caught(FAULT_ROUND_TWICE, RULE_RESULTS);
}

TEST(counting_downtime_is_caught)
{
    assert_caught(FAULT_DOWNTIME_COUNTS, RULE_TIME);
}

TEST(a_slow_clock_is_caught)
{
    assert_caught(FAULT_SLOW_CLOCK, RULE_TIME);
}

TEST(an_event_before_its_reply_is_caught)
{
    assert_caught(FAULT_EVENT_BEFORE_REPLY, RULE_REPLIES);
}

TEST(team_chat_sent_to_all_is_caught)
{
    assert_caught(FAULT_CHAT_TO_ALL, RULE_SECRETS);
}

TEST(a_job_that_never_comes_back_is_caught)
{
    assert_caught(FAULT_LOST_JOB, RULE_REPLIES);
}

TEST(a_cancelled_job_that_is_kept_is_caught)
{
    assert_caught(FAULT_CANCELLED_JOB_KEPT, RULE_LEAKS);
}

TEST(a_forgotten_sanction_is_caught)
{
    assert_caught(FAULT_LOST_SANCTION, RULE_ACCESS);
}

TEST(dropping_a_guest_who_is_in_use_is_caught)
{
    assert_caught(FAULT_GUEST_IN_USE_DROPPED, RULE_REFERENCES);
}

TEST(a_score_that_is_not_stored_with_its_round_is_caught)
{
    assert_caught(FAULT_LOST_SCORE, RULE_TOURNAMENTS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_holds_and_everything_is_covered),
        cmocka_unit_test(a_seed_decides_the_whole_run),
        cmocka_unit_test(replying_before_the_commit_is_caught),
        cmocka_unit_test(losing_a_record_is_caught),
        cmocka_unit_test(committing_half_a_batch_is_caught),
        cmocka_unit_test(storing_a_move_twice_is_caught),
        cmocka_unit_test(storing_a_round_twice_is_caught),
        cmocka_unit_test(counting_downtime_is_caught),
        cmocka_unit_test(a_slow_clock_is_caught),
        cmocka_unit_test(an_event_before_its_reply_is_caught),
        cmocka_unit_test(team_chat_sent_to_all_is_caught),
        cmocka_unit_test(a_job_that_never_comes_back_is_caught),
        cmocka_unit_test(a_cancelled_job_that_is_kept_is_caught),
        cmocka_unit_test(a_forgotten_sanction_is_caught),
        cmocka_unit_test(dropping_a_guest_who_is_in_use_is_caught),
        cmocka_unit_test(a_score_that_is_not_stored_with_its_round_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
