/* The programs and the commands of docs/bots.md. */
#include "tests/support/bot_page.h"
#include "tests/support/test.h"

TEST(the_bot_plays_a_thousand_rounds)
{
    bot_page_play_a_series("docs/bots.md");
}

TEST(a_teacher_reads_what_two_bots_report)
{
    bot_page_host_a_class("docs/bots.md");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_plays_a_thousand_rounds),
        cmocka_unit_test(a_teacher_reads_what_two_bots_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
