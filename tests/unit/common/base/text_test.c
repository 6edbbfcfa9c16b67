#include "base/text.h"

#include "base/rng.h"
#include "base/util.h"
#include "tests/support/test.h"

TEST(what_is_not_utf8_is_taken_a_byte_at_a_time)
{
    static const char *const broken[] = {
        "\x80", "\xc3", "\xc3(", "\xc0\xaf", "\xe0\x80\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80",
    };
    int32_t character;
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        assert_int_equal(text_decode(broken[i], strlen(broken[i]), &character), 1);
        assert_int_equal(character, TEXT_INVALID);
        assert_false(text_is_printable(broken[i]));
    }
    assert_int_equal(text_decode("🎲!", 5, &character), 4);
    assert_int_equal(character, 0x1f3b2);
    assert_int_equal(text_decode("🎲", 3, &character), 1);
}

TEST(nothing_that_steers_or_disguises_is_printable)
{
    static const int32_t barred[] = {0,      '\t',   '\n',   '\r',   0x1b,   0x7f,
                                     0x85,   0x9b,   0x200b, 0x200e, 0x2028, 0x2029,
                                     0x202e, 0x2066, 0xfeff, 0xe0041};
    for (size_t i = 0; i < COUNT_OF(barred); i++)
        assert_false(text_char_is_printable(barred[i]));
    assert_true(text_is_printable("café, 日本語, שלום, 👩\u200d🚀"));
}

TEST(width_is_counted_in_columns)
{
    assert_int_equal(text_width(""), 0);
    assert_int_equal(text_width("café"), 4);
    assert_int_equal(text_width("cafe\u0301"), 4);
    assert_int_equal(text_width("日本🎲"), 6);
}

TEST(a_copy_never_cuts_a_character)
{
    static const char *const by_size[] = {NULL, "", "a", "a", "aé", "aé", "aé", "aé日", "aé日"};
    for (size_t size = 1; size < COUNT_OF(by_size); size++) {
        char copy[COUNT_OF(by_size)];
        text_copy(copy, size, "aé日");
        assert_string_equal(copy, by_size[size]);
        text_copy_printable(copy, size, "aé日");
        assert_string_equal(copy, by_size[size]);
    }
}

TEST(a_printable_copy_of_any_bytes_is_printable_and_fits)
{
    char copy[32];
    text_copy_printable(copy, sizeof copy, "a\x1b[2J\xc2\x9b\xff!");
    assert_string_equal(copy, "a?[2J?\?!");

    struct rng rng = {1};
    for (int trial = 0; trial < 20000; trial++) {
        char bytes[24] = {0};
        for (size_t i = 0; i + 1 < sizeof bytes; i++)
            bytes[i] = (char)rng_next(&rng);
        size_t size = 1 + rng_below(&rng, sizeof copy);
        text_copy_printable(copy, size, bytes);
        assert_true(strlen(copy) < size);
        assert_true(text_is_printable(copy));
    }
}

TEST(an_integer_is_the_whole_text_and_within_bounds)
{
    static const char *const refused[] = {
        "", "-", "+1", " 1", "1 ", "1.0", "0x1", "1e1", "11", "-11", "99999999999999999999",
    };
    int64_t number = 5;
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(text_to_int(refused[i], -10, 10, &number));
    assert_false(text_to_int("9223372036854775808", 0, INT64_MAX, &number));
    assert_int_equal(number, 5);
    assert_true(text_to_int("-10", -10, 10, &number));
    assert_int_equal(number, -10);
    assert_true(text_to_int("010", -10, 10, &number));
    assert_int_equal(number, 10);
}

TEST(letter_case_is_that_of_ascii)
{
    static const char *const choices[] = {"move", "round", NULL};
    assert_int_equal(text_index(choices, "ROUND"), 1);
    assert_int_equal(text_index(choices, "rounds"), -1);
    char text[] = "@AZ[É";
    text_lower(text);
    assert_string_equal(text, "@az[É");
}

TEST(a_cluster_is_as_wide_as_terminals_make_it)
{
    static const struct {
        const char *cluster;
        size_t width;
    } cases[] = {{"a", 1}, {"कि", 2}, {"हिं", 2},      {"கொ", 2},
                 {"ที่", 1}, {"น้ำ", 2}, {"ی\u200c", 1}, {"\u1112\u1161\u11ab", 2},
                 {"🇮🇳", 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[32];
        size_t width;
        stpcpy(stpcpy(text, cases[i].cluster), "z");
        assert_int_equal(text_cluster(text, &width), strlen(cases[i].cluster));
        assert_int_equal(width, cases[i].width);
        assert_int_equal(text_width(text), width + 1);
    }
    assert_int_equal(text_fit("किकि", 3), strlen("कि"));
}

TEST(harmless_invisible_characters_are_dropped_and_the_others_found)
{
    char text[] = "\ufeffa\u200bb\u00adc\u200f\u2060 d\u200ce\u2028";
    char copy[sizeof text];
    int32_t character;
    text_copy_printable(copy, sizeof copy, text);
    assert_string_equal(copy, "abc d\u200ce?");
    text_drop_invisible(text);
    assert_memory_equal(text, "abc d\u200ce", strlen("abc d\u200ce"));
    assert_true(text_find_unprintable(text, &character));
    assert_int_equal(character, 0x2028);
}

TEST(what_only_stands_for_ascii_is_respelt)
{
    char text[] = "♘×f3 e2–e4 O—O−O\u00a0\u3000ｂ２\u200b 8♥\ufe0f é日\xff";
    text_respell(text);
    assert_string_equal(text, "Nxf3 e2-e4 O-O-O  b2 8h é日\xff");
    char chat[] = "say\u00a0a – ♥";
    text_respell_spaces(chat);
    assert_string_equal(chat, "say a – ♥");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_not_utf8_is_taken_a_byte_at_a_time),
        cmocka_unit_test(nothing_that_steers_or_disguises_is_printable),
        cmocka_unit_test(width_is_counted_in_columns),
        cmocka_unit_test(a_copy_never_cuts_a_character),
        cmocka_unit_test(a_printable_copy_of_any_bytes_is_printable_and_fits),
        cmocka_unit_test(an_integer_is_the_whole_text_and_within_bounds),
        cmocka_unit_test(letter_case_is_that_of_ascii),
        cmocka_unit_test(a_cluster_is_as_wide_as_terminals_make_it),
        cmocka_unit_test(harmless_invisible_characters_are_dropped_and_the_others_found),
        cmocka_unit_test(what_only_stands_for_ascii_is_respelt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
