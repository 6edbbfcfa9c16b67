/* Words, moves picked word by word, clocks as typed, the feed, and the manual. */
#include <stdio.h>

#include "tests/support/test.h"
#include "ui/base/words.h"
#include "ui/model/feed.h"
#include "ui/room/pick.h"
#include "ui/room/terms.h"
#include "ui/session/commands.h"

#define LEGAL "e7 e8 q\ne7 e8 r\ne7 d8 q\na2 a3\npass\n"

TEST(words_are_taken_whatever_the_spacing)
{
    const char *text = "  size 4,, first   overlong ";
    char word[6];
    const char *const expected[] = {"size", "4", "first", "overl"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(words_take(&text, word, sizeof word));
        assert_string_equal(word, expected[i]);
    }
    assert_false(words_take(&text, word, sizeof word));
    assert_int_equal(words_index("x o", "O"), 1);
    assert_int_equal(words_index("x o", ""), -1);
}

TEST(a_swap_is_one_slip)
{
    assert_int_equal(words_distance("help", "HELP"), 0);
    assert_int_equal(words_distance("help", "hlep"), 1);
    assert_int_equal(words_distance("resign", "resin"), 1);
    assert_int_equal(words_distance("kitten", "sitting"), 3);
    assert_int_equal(words_distance("", "abc"), 3);
}

static void assert_next_words(const char *picked, const char *expected)
{
    struct buf words = {0};
    char word[UI_MOVE_SIZE];
    for (size_t cursor = 0; pick_next(LEGAL, picked, &cursor, word);)
        buf_printf(&words, "%s;", word);
    assert_string_equal(buf_text(&words), expected);
    buf_free(&words);
}

TEST(each_next_word_is_offered_once)
{
    assert_next_words("", "e7;a2;pass;");
    assert_next_words("e7", "e8;d8;");
    assert_next_words("e7 e8", "q;r;");
    assert_next_words("pass", "");
    assert_next_words("e", "");
}

TEST(picks_narrow_down_to_a_move_and_can_be_undone)
{
    char picked[UI_MOVE_SIZE] = "";
    assert_int_equal(pick_add(LEGAL, picked, "e"), PICK_REFUSED);
    assert_int_equal(pick_add(LEGAL, picked, "E7"), PICK_PARTIAL);
    assert_int_equal(pick_add(LEGAL, picked, "a3"), PICK_REFUSED);
    assert_int_equal(pick_add(LEGAL, picked, "d8"), PICK_PARTIAL);
    assert_true(pick_back(picked));
    assert_int_equal(pick_add(LEGAL, picked, "e8"), PICK_PARTIAL);
    assert_int_equal(pick_add(LEGAL, picked, "r"), PICK_COMPLETE);
    assert_string_equal(picked, "e7 e8 r");
    assert_true(pick_back(picked) && pick_back(picked) && pick_back(picked));
    assert_false(pick_back(picked));
}

TEST(clocks_read_back_as_they_are_written)
{
    const char *const cases[][2] = {
        {"5+3", "5+3"},
        {"5", "5+0"},
        {"90s+1", "90s+1"},
        {"30/move", "30s/move"},
        {"120s+0", "2+0"},
        {"off", "none"},
        {"2m/move", "120s/move"},
        {"3d/move", "3d/move"},
        {"24h/move", "1d/move"},
        {"2h/move", "7200s/move"},
        {"86400s/move", "86400s/move"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct clock_terms clock;
        struct buf text = {0};
        assert_true(terms_parse_clock(cases[i][0], &clock));
        terms_describe_clock(clock, &text);
        assert_string_equal(buf_text(&text), cases[i][1]);
        buf_free(&text);
    }
}

TEST(a_clock_that_makes_no_sense_changes_nothing)
{
    const char *const bad[] = {"", "0", "5+", "+3", "-5", "5+3x", "30/day", "99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        struct clock_terms clock = {.seconds = 7};
        assert_false(terms_parse_clock(bad[i], &clock));
        assert_int_equal(clock.seconds, 7);
    }
}

TEST(the_feed_keeps_the_newest_within_its_bytes)
{
    struct feed feed = {0};
    for (int i = 1; i <= 1000; i++)
        feed_add(&feed, i % 2 ? FEED_INFO : FEED_CHAT, "message %d\x1b", i);
    assert_true(feed.entries.len < UI_FEED_BYTES);
    assert_int_equal(feed.added, 1000);
    assert_string_equal(feed_at(&feed, 0).text, "message 1000?");
    assert_int_equal(feed_at(&feed, 0).kind, FEED_CHAT);
    assert_int_equal(feed_at(&feed, 1).kind, FEED_INFO);
    assert_ptr_equal(feed_at(&feed, feed.count - 1).text, feed.entries.data + 2);
    feed_free(&feed);
}

TEST(the_manual_has_every_command)
{
    FILE *file = fopen("docs/playing.md", "r");
    if (!file)
        stop_test("docs/playing.md cannot be read");
    char manual[32 * 1024];
    manual[fread(manual, 1, sizeof manual - 1, file)] = '\0';
    fclose(file);
    for (size_t i = 0; commands_at(i); i++) {
        char entry[UI_PHRASE_SIZE];
        const struct command *command = commands_at(i);
        snprintf(entry, sizeof entry, "`%s%s", command->word, *command->usage ? " " : "`");
        assert_contains(manual, entry);
        assert_ptr_equal(commands_find(command->word), command);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_are_taken_whatever_the_spacing),
        cmocka_unit_test(a_swap_is_one_slip),
        cmocka_unit_test(each_next_word_is_offered_once),
        cmocka_unit_test(picks_narrow_down_to_a_move_and_can_be_undone),
        cmocka_unit_test(clocks_read_back_as_they_are_written),
        cmocka_unit_test(a_clock_that_makes_no_sense_changes_nothing),
        cmocka_unit_test(the_feed_keeps_the_newest_within_its_bytes),
        cmocka_unit_test(the_manual_has_every_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
