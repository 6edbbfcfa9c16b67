/* How tests/run counts, on programs that print what each version of cmocka does. */
#include "tests/support/bgclient.h"
#include "tests/support/test.h"

#define PASSES "[ RUN      ] a\n[       OK ] a\n"
#define SKIPS "[ RUN      ] b\nSkipped: it rains.\n[  SKIPPED ] b\n"
#define FAILS "[ RUN      ] c\n[  ERROR   ] --- 0\n[  FAILED  ] c\n"
/* Later versions put the name of the group before each count. */
#define SUMMARY(group)                                                                             \
    "[==========] " group "4 test(s) run.\n[  PASSED  ] 1 test(s).\n"                              \
    "[  SKIPPED ] " group "1 test(s), listed below:\n[  SKIPPED ] b\n\n 1 SKIPPED TEST(S)\n"       \
    "[  FAILED  ] " group "2 test(s), listed below:\n[  FAILED  ] c\n[  FAILED  ] c\n"

static void expect_report(const char *printed, int status, const char *report)
{
    struct server *home = server_new();
    struct buf script = {0};
    buf_printf(&script,
               "cat >$2/one <<'END'\n#!/bin/sh\nprintf %%s '%s'\nexit %d\nEND\n"
               "chmod +x $2/one; cp $2/one $2/two; tests/run $2/one $2/two",
               printed, status);
    struct child *runner = bgclient_shell(home, script.data, status != 0);
    assert_contains(buf_text(&runner->output.received), report);
    child_free(runner);
    buf_free(&script);
    server_finish(home);
}

TEST(each_test_counts_once_in_every_version)
{
    expect_report(PASSES SKIPS FAILS FAILS SUMMARY(""), 2, "\n2 passed, 4 failed, 2 skipped\n");
    expect_report(PASSES SKIPS FAILS FAILS SUMMARY("tests: "), 2,
                  "\n2 passed, 4 failed, 2 skipped\n");
}

TEST(a_skip_is_explained_and_fails_nothing)
{
    expect_report(PASSES SKIPS, 0, "Skipped: it rains.\n2 passed, 0 failed, 2 skipped\n");
}

TEST(a_crash_or_a_leak_is_one_failure)
{
    expect_report(PASSES "[ RUN      ] c\nhalf a line", 139, "\n2 passed, 2 failed, 0 skipped\n");
    expect_report(PASSES, 99, "\n2 passed, 2 failed, 0 skipped\n");
    expect_report("", 127, "\n0 passed, 2 failed, 0 skipped\n");
}

TEST(an_unfinished_line_hides_no_result)
{
    expect_report("[ RUN      ] a\nhalf a line[       OK ] a\n", 0,
                  "\n2 passed, 0 failed, 0 skipped\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_test_counts_once_in_every_version),
        cmocka_unit_test(a_skip_is_explained_and_fails_nothing),
        cmocka_unit_test(a_crash_or_a_leak_is_one_failure),
        cmocka_unit_test(an_unfinished_line_hides_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
