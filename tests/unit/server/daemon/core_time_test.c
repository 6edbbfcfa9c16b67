#include "base/util.h"
#include "core/api/limits.h"
#include "daemon/core_time.h"
#include "daemon/limits.h"
#include "tests/support/test.h"

TEST(time_passes_while_the_loop_sleeps_as_planned)
{
    struct core_time time = {0};
    assert_int_equal(core_time_read(&time, 5000, 0), 5000);
    time.due_ms = 9000;
    assert_int_equal(core_time_read(&time, 9000 + STALL_MS, STALL_MS), 9000 + STALL_MS);
    time.due_ms = NEVER;
    assert_int_equal(core_time_read(&time, DAY_MS, 0), DAY_MS);
}

TEST(it_stands_still_through_a_late_pass_and_a_stuck_commit)
{
    struct core_time time = {.read_ms = 5000, .due_ms = 7000};
    assert_int_equal(core_time_read(&time, 60000, 0), 5000);
    time.due_ms = core_time_to_clock(&time, 7000);
    assert_int_equal(time.due_ms, 62000);
    assert_int_equal(core_time_read(&time, 62000, 2000), 5000);
    assert_int_equal(core_time_read(&time, 62100, 0), 5100);
    assert_true(core_time_to_clock(&time, NEVER) == NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_passes_while_the_loop_sleeps_as_planned),
        cmocka_unit_test(it_stands_still_through_a_late_pass_and_a_stuck_commit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
