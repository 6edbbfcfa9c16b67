/* bgengine's command line. */
#include "client/engine/orders.h"

#include "tests/support/child.h"
#include "tests/support/test.h"

TEST(all_after_two_dashes_is_the_engines)
{
    struct orders orders;
    assert_true(orders_read(&orders,
                            WORDS("--name", "gnu", "example.org:9", "--gomocup", "--option",
                                  "a b=c=d", "--", "gnuchess", "--uci", "-h", "--"),
                            NULL));
    assert_string_equal(orders.target.server.host, "example.org");
    assert_ptr_equal(orders.engine.dialect, &gomocup_dialect);
    assert_string_equal(orders.engine.settings.items[0], "a b=c=d");
    assert_int_equal(orders.engine.command.count, 5);
    assert_string_equal(orders.engine.command.items[2], "-h");
    assert_null(orders.engine.command.items[4]);
    orders_free(&orders);
}

TEST(a_mistake_is_named)
{
    const struct {
        const char *const *arguments;
        const char *why;
    } cases[] = {
        {WORDS("host", "--name", "a", "--uci", "stockfish"), "command, after --"},
        {WORDS("--name", "a", "--uci", "--"), "command, after --"},
        {WORDS("--uci", "--", "x"), "with --name"},
        {WORDS("--name", "a b", "--uci", "--", "x"), "A name is"},
        {WORDS("--name", "a", "--", "x"), "one of --uci and --gomocup"},
        {WORDS("--name", "a", "--uci", "--gomocup", "--", "x"), "one of --uci and --gomocup"},
        {WORDS("--name=a", "--uci", "--room=r", "--tournament=t", "--", "x"), "not both"},
        {WORDS("--name=a", "--uci", "--team=1", "--", "x"), "for use with"},
        {WORDS("--name=a", "--uci", "--room=r", "--team=red", "--", "x"), "team's number"},
        {WORDS("--option", "Hash"), "NAME=VALUE"},
        {WORDS("--option", "Hash=1\nquit"), "on one line"},
        {WORDS("--move-time", "0"), "whole number"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct orders orders;
        struct buf why = {0};
        assert_false(orders_read(&orders, cases[i].arguments, &why));
        assert_contains(why.data, cases[i].why);
        buf_free(&why);
        orders_free(&orders);
    }
}

TEST(a_file_with_no_password_is_not_taken_for_a_guest)
{
    static const char *const cases[][2] = {
        {"/dev/null", "holds no password"},
        {"/no/such/file", "No such file"},
        {"/", "Is a directory"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct orders orders = {.password_file = cases[i][0]};
        struct buf why = {0};
        assert_false(orders_read_password(&orders, &why));
        assert_contains(why.data, cases[i][1]);
        buf_free(&why);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_after_two_dashes_is_the_engines),
        cmocka_unit_test(a_mistake_is_named),
        cmocka_unit_test(a_file_with_no_password_is_not_taken_for_a_guest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
