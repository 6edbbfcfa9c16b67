/* A new request is not finished until the greedy scenario tries it. */
#include "tests/bench/greedy/coverage.h"
#include "tests/support/test.h"

TEST(every_request_has_an_entry)
{
    coverage_require_all();
}

TEST(an_entry_stands_only_for_what_it_names_and_pours)
{
    const struct entry entry = {"unban+mute", .load = {LINES("ban 'name':'mute'", "unban")}};
    assert_true(coverage_stands_for(&entry, "unban"));
    assert_false(coverage_stands_for(&entry, "ban"));
    assert_false(coverage_stands_for(&entry, "mute"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_request_has_an_entry),
        cmocka_unit_test(an_entry_stands_only_for_what_it_names_and_pours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
