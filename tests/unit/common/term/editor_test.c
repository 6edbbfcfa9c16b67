#include "term/editor.h"
#include "tests/support/test.h"

#define LEFT "\x1b[D"
#define UP "\x1b[A"
#define DOWN "\x1b[B"

static void type(struct editor *editor, const char *bytes)
{
    struct keys keys = {0};
    while (*bytes) {
        struct key key;
        bytes += keys_decode(&keys, bytes, strlen(bytes), 0, &key);
        if (key.kind == KEY_ENTER)
            editor_accept(editor);
        else
            assert_true(editor_key(editor, &key));
    }
}

static void offer_words(void *context, const char *before, struct editor_completion *completion)
{
    (void)context;
    editor_offer(completion, *before ? "easy" : "resign");
    editor_offer(completion, *before ? "expert" : "reset");
    editor_offer(completion, *before ? "Élan" : "play");
}

static void expect(const char *bytes, const char *text)
{
    struct editor editor = {.complete = offer_words};
    type(&editor, bytes);
    assert_string_equal(editor.text, text);
    editor_free(&editor);
}

TEST(edits_in_the_middle)
{
    expect("ac" LEFT "b", "abc");
    expect("abc\x01\x1b[3~\x05\x7f", "b");
    expect("one two  \x17", "one ");
    expect("one two\x1b[1;5D\x15", "two");
    expect("one two\x01\x1b[1;5C\x0b", "one");
    expect("\x7f" LEFT "\x04\x1b[Ca", "a");
}

TEST(a_character_goes_whole_with_its_marks)
{
    expect("a日\x7f", "a");
    expect("ae\u0301\x7f", "a");
    expect("e\u0301" LEFT "x", "xe\u0301");
}

TEST(history_returns_to_the_draft)
{
    expect("one\rtwo\rtwo\r \r" UP UP, "one");
    expect("one\r" UP UP UP, "one");
    expect("one\rtwo\rdraft" UP UP DOWN DOWN DOWN, "draft");
    expect(UP DOWN "a", "a");
}

TEST(the_line_and_the_history_are_bounded)
{
    struct editor editor = {0};
    for (int i = 0; i < 1000; i++)
        type(&editor, i % 2 ? "odd line\r" : "even line\r");
    assert_in_range(editor.history.len, EDITOR_HISTORY_BYTES - 10, EDITOR_HISTORY_BYTES);
    for (int i = 0; i < 1000; i++)
        type(&editor, "é");
    assert_int_equal(editor.len, EDITOR_MAX_BYTES - 1);
    type(&editor, "\r" UP);
    assert_int_equal(editor.len, EDITOR_MAX_BYTES - 1);
    editor_free(&editor);
}

TEST(a_secret_leaves_no_trace)
{
    struct editor editor = {.complete = offer_words};
    struct editor_window window;
    type(&editor, "public\r");
    editor_set_secret(&editor, true);
    type(&editor, UP "pl\tugh-xyzzy");
    assert_string_equal(editor.text, "plugh-xyzzy");
    editor_show(&editor, 40, &window);
    assert_string_equal(window.text, "");
    type(&editor, "\r");
    assert_null(memmem(&editor, sizeof editor, "xyzzy", 5));
    editor_set_secret(&editor, false);
    type(&editor, UP);
    assert_string_equal(editor.text, "public");
    editor_free(&editor);
}

TEST(tab_completes_as_far_as_is_certain)
{
    expect("P\t", "play ");
    expect("play ex\t", "play expert ");
    expect("zz\t", "zz");
    struct editor editor = {.complete = offer_words};
    type(&editor, "r\t");
    assert_string_equal(editor.text, "res");
    assert_string_equal(buf_text(&editor.candidates), "resign reset");
    type(&editor, "i");
    assert_int_equal(editor.candidates.len, 0);
    editor_free(&editor);
}

TEST(a_long_line_scrolls_to_the_cursor)
{
    struct editor editor = {0};
    struct editor_window window;
    type(&editor, "ab日本語");
    editor_show(&editor, 6, &window);
    assert_string_equal(window.text, "本語");
    assert_int_equal(window.cursor_col, 4);
    type(&editor, "\x01");
    editor_show(&editor, 5, &window);
    assert_string_equal(window.text, "ab日");
    assert_int_equal(window.cursor_col, 0);
    editor_free(&editor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_in_the_middle),
        cmocka_unit_test(a_character_goes_whole_with_its_marks),
        cmocka_unit_test(history_returns_to_the_draft),
        cmocka_unit_test(the_line_and_the_history_are_bounded),
        cmocka_unit_test(a_secret_leaves_no_trace),
        cmocka_unit_test(tab_completes_as_far_as_is_certain),
        cmocka_unit_test(a_long_line_scrolls_to_the_cursor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
