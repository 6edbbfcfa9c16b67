#include "games/mnk.h"
#include "games/registry.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

TEST(equivalent_options_are_stored_as_one_text)
{
    static const char *const cases[][2] = {
        {"tictactoe", "tictactoe line=3"},
        {"TicTacToe size=3 first=x", "tictactoe line=3"},
        {"tictactoe size=4", "tictactoe size=4 rows=4 cols=4 line=4"},
        {"tictactoe cols=4 rows=4 line=4", "tictactoe size=4 rows=4 cols=4 line=4"},
        {"tictactoe size=4 rows=4", "tictactoe size=4 rows=4 cols=4 line=4"},
        {"tictactoe rows=5 cols=4", "tictactoe rows=5 cols=4 line=4"},
        {"tictactoe cols=5 line=5 first=O", "tictactoe cols=5 line=5 first=o"},
        {"gomoku size=15 exact=1", "gomoku exact=1"},
        {"chess", "chess"},
    };
    struct buf text = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct variant variant = variants_named(cases[i][0]);
        struct variant stored = variants_named(cases[i][1]);
        buf_clear(&text);
        variant_format(&variant, &text);
        assert_string_equal(buf_text(&text), cases[i][1]);
        assert_true(variant_equal(&variant, &stored));
    }
    buf_free(&text);
}

TEST(variants_differ_by_game_and_by_option)
{
    struct variant ludo = variants_named("ludo");
    struct variant three = variants_named("ludo players=3");
    struct variant chess = variants_named("chess");
    struct variant order_chaos = variants_named("order-chaos");
    assert_false(variant_equal(&ludo, &three));
    assert_false(variant_equal(&chess, &order_chaos));
    assert_int_equal(variant_side_count(&three), 3);
    assert_int_equal(variant_side_count(&chess), 2);
}

TEST(text_that_is_no_variant_is_refused)
{
    static const char *const cases[] = {
        "",
        "no-such-game",
        "tictactoe size",
        "tictactoe size=",
        "tictactoe size=2",
        "tictactoe size=20",
        "tictactoe size=4294967299",
        "tictactoe first=z",
        "tictactoe line=4",
        "tictactoe colour=3",
        "order-chaos size=7",
        "gomoku exact=2",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct variant variant;
        if (variant_parse(&variant, cases[i]))
            stop_test("accepted: %s", cases[i]);
    }
}

static void expect_clash(const char *option, int value, const char *at_fault, const char *sentence)
{
    struct variant variant = variant_begin(&tictactoe_game);
    assert_true(variant_set(&variant, variant_find_option(&tictactoe_game, "size"), 4));
    assert_true(variant_set(&variant, variant_find_option(&tictactoe_game, option), value));
    struct buf why = {0};
    assert_int_equal(variant_settle(&variant, &why),
                     variant_find_option(&tictactoe_game, at_fault));
    assert_contains(buf_text(&why), sentence);
    buf_free(&why);
}

TEST(options_that_clash_are_refused_with_what_is_allowed)
{
    expect_clash("rows", 3, "size", "either size");
    expect_clash("cols", 5, "size", "either size");
    expect_clash("line", 5, "line", "On a 4 x 4 board, line can be at most 4.");
}

TEST(an_oblong_board_has_no_size)
{
    int size = variant_find_option(&tictactoe_game, "size");
    assert_int_equal(variants_named("tictactoe rows=4").options.value[size], OPTION_UNSET);
    assert_int_equal(variants_named("tictactoe rows=5 cols=5").options.value[size], 5);
}

TEST(options_describe_themselves)
{
    const struct game_option options[] = {
        {.type = OPTION_INT, .min = 3, .max = 19},
        {.type = OPTION_BOOL},
        {.type = OPTION_CHOICE, .choices = (const char *const[]){"a", "b", "c", NULL}},
    };
    struct buf text = {0};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        variant_describe_option(&options[i], &text);
        buf_add_char(&text, ';');
    }
    assert_string_equal(buf_text(&text), "a number from 3 to 19;true or false;a, b or c;");
    buf_free(&text);
}

TEST(the_extremes_that_tests_use_include_the_corners)
{
    struct variant_list list;
    variants_at_extremes(&tictactoe_game, &list);
    assert_int_equal(list.count, 2 * (1 + 3 * 2)); /* who begins, the board, the line */
    variants_at_extremes(registry_find("chess"), &list);
    assert_int_equal(list.count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equivalent_options_are_stored_as_one_text),
        cmocka_unit_test(variants_differ_by_game_and_by_option),
        cmocka_unit_test(text_that_is_no_variant_is_refused),
        cmocka_unit_test(options_that_clash_are_refused_with_what_is_allowed),
        cmocka_unit_test(an_oblong_board_has_no_size),
        cmocka_unit_test(options_describe_themselves),
        cmocka_unit_test(the_extremes_that_tests_use_include_the_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
