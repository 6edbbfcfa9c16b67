#include "base/buf.h"
#include "base/rng.h"
#include "base/text.h"
#include "term/keys.h"
#include "tests/support/test.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void describe(const struct key *key, struct buf *out)
{
    static const char *const names[] = {
        [KEY_ENTER] = "enter",
        [KEY_TAB] = "tab",
        [KEY_BACKTAB] = "backtab",
        [KEY_BACKSPACE] = "backspace",
        [KEY_DELETE] = "delete",
        [KEY_ESCAPE] = "escape",
        [KEY_UP] = "up",
        [KEY_DOWN] = "down",
        [KEY_LEFT] = "left",
        [KEY_RIGHT] = "right",
        [KEY_WORD_LEFT] = "word-left",
        [KEY_WORD_RIGHT] = "word-right",
        [KEY_HOME] = "home",
        [KEY_END] = "end",
        [KEY_PAGE_UP] = "page-up",
        [KEY_PAGE_DOWN] = "page-down",
        [KEY_F1] = "f1",
        [KEY_CLICK] = "click",
        [KEY_WHEEL_UP] = "wheel-up",
        [KEY_WHEEL_DOWN] = "wheel-down",
        [KEY_POSITION] = "position",
    };
    if (key->kind == KEY_TEXT)
        buf_printf(out, key->character <= '~' ? "%c" : "<%x>", (unsigned)key->character);
    else if (key->kind == KEY_CONTROL)
        buf_printf(out, "<^%c>", key->character);
    else if (key->kind >= KEY_CLICK)
        buf_printf(out, "<%s %d,%d>", names[key->kind], key->col, key->row);
    else if (key->kind != KEY_NONE)
        buf_printf(out, "<%s>", names[key->kind]);
}

static void decode(struct keys *keys, const char *bytes, size_t len, int64_t now_ms,
                   struct buf *out)
{
    for (size_t at = 0; at < len;) {
        struct key key;
        at += keys_decode(keys, bytes + at, len - at, now_ms, &key);
        describe(&key, out);
    }
}

/* Whole, and cut at every byte and every pair of bytes. */
static void expect(const char *bytes, size_t len, const char *expected)
{
    struct buf seen = {0};
    for (size_t first = 0; first <= len; first++) {
        for (size_t second = first; second <= len; second++) {
            struct keys keys = {0};
            buf_clear(&seen);
            decode(&keys, bytes, first, 0, &seen);
            decode(&keys, bytes + first, second - first, 1, &seen);
            decode(&keys, bytes + second, len - second, 2, &seen);
            assert_string_equal(buf_text(&seen), expected);
        }
    }
    buf_free(&seen);
}

TEST(every_line_end_is_one_enter)
{
    expect(BYTES("a\rb\nc\r\nd\r\0e"), "a<enter>b<enter>c<enter>d<enter>e");
    expect(BYTES("\r\r\n\n\r\0\n"), "<enter><enter><enter><enter><enter>");
}

TEST(text_is_utf8_and_printable)
{
    expect(BYTES("é日😀"), "<e9><65e5><1f600>");
    expect(BYTES("\xc3"
                 "a\xff\x80\xed\xa0\x80\xc0\xafz"),
           "az");
    expect(BYTES("a\xc2\x9b\xe2\x80\xae\x1cz"), "az");
}

TEST(editing_keys_in_every_spelling)
{
    expect(BYTES("\x1b[A\x1bOB\x1b[C\x1b[D"), "<up><down><right><left>");
    expect(BYTES("\x1b[H\x1b[1~\x1b[7~\x1bOF\x1b[4~"), "<home><home><home><end><end>");
    expect(BYTES("\x1b[3~\x1b[5~\x1b[6~\x1b[Z\x1bOP"), "<delete><page-up><page-down><backtab><f1>");
    expect(BYTES("\x1b[1;5D\x1b[1;3C\x1b[1;2C"), "<word-left><word-right><right>");
    expect(BYTES("\x7f\b\t\x03\x0c\x1a"), "<backspace><backspace><tab><^c><^l><^z>");
}

TEST(the_mouse_and_the_cursor_report)
{
    expect(BYTES("\x1b[<0;17;8M\x1b[<0;17;8m"), "<click 16,7>");
    expect(BYTES("\x1b[<64;1;2M\x1b[<65;300;2M\x1b[<2;1;1M"), "<wheel-up 0,1><wheel-down 299,1>");
    expect(BYTES("\x1b[M 1(\x1b[M#1(z"), "<click 16,7>z");
    expect(BYTES("\x1b[24;80R"), "<position 79,23>");
}

TEST(an_ignored_button_leaves_nothing_in_the_next_key)
{
    struct keys keys = {0};
    struct key key;
    keys_decode(&keys, BYTES("\x1b[<2;17;8M\x1b[A"), 0, &key);
    assert_int_equal(key.kind, KEY_UP);
    assert_true(key.col == 0 && key.row == 0);
}

TEST(unknown_sequences_type_nothing)
{
    expect(BYTES("\x1b[?1;2c\x1b[24~\x1b[[B\x1b[1;2;3;4;5Az"), "z");
    expect(BYTES("\x1b[12\x03\x1b[1\x1b[A"), "<^c><up>");
}

TEST(a_paste_is_only_text)
{
    expect(BYTES("\x1b[200~resign\r\nquit\t\x03\x1b[A\x1bx\x1b[201~\r"), "resign quit x<enter>");
}

TEST(a_paste_that_never_ends_gives_the_keyboard_back)
{
    struct keys keys = {0};
    struct buf seen = {0};
    decode(&keys, BYTES("\x1b[200~a"), 0, &seen);
    decode(&keys, BYTES("\n"), KEYS_STALL_MS - 1, &seen);
    decode(&keys, BYTES("\n"), 2 * KEYS_STALL_MS, &seen);
    assert_string_equal(buf_text(&seen), "a <enter>");
    buf_free(&seen);
}

TEST(a_lone_escape_is_told_by_the_pause)
{
    struct keys keys = {0};
    struct key key;
    assert_true(keys_deadline_ms(&keys) == NEVER);
    keys_decode(&keys, BYTES("\x1b"), 500, &key);
    assert_int_equal(keys_deadline_ms(&keys), 500 + KEYS_ESCAPE_MS);
    assert_false(keys_expire(&keys, 499 + KEYS_ESCAPE_MS, &key));
    assert_true(keys_expire(&keys, 500 + KEYS_ESCAPE_MS, &key));
    assert_int_equal(key.kind, KEY_ESCAPE);
    assert_true(keys_deadline_ms(&keys) == NEVER);
    expect(BYTES("\x1b\x03\x1b\x1b\x1b\t"), "<escape><^c><escape><escape><tab>");
}

TEST(an_endless_sequence_is_swallowed)
{
    struct keys keys = {0};
    struct buf seen = {0};
    decode(&keys, BYTES("\x1b[<"), 0, &seen);
    for (int i = 0; i < 100000; i++)
        decode(&keys, BYTES("99999999999;"), 0, &seen);
    decode(&keys, BYTES("Mz"), 0, &seen);
    assert_string_equal(buf_text(&seen), "z");
    buf_free(&seen);
}

TEST(random_bytes_give_only_sound_keys)
{
    static const char likely[] = "\x1b\x1b[[O<;;0129~MmRA\r\n\xc3\xa9\xf0\x9f";
    struct rng rng = {1};
    struct keys keys = {0};
    for (int i = 0; i < 200000; i++) {
        char byte = (char)(i % 4 ? likely[rng_below(&rng, sizeof likely)] : (char)rng_next(&rng));
        struct key key;
        for (int tries = 0; keys_decode(&keys, &byte, 1, 0, &key) == 0; tries++)
            assert_int_equal(tries, 0);
        assert_true(key.kind != KEY_TEXT || text_char_is_printable(key.character));
        assert_true(key.col >= 0 && key.row >= 0);
    }
}

TEST(alt_with_a_key_is_never_escape)
{
    expect(BYTES("\033b\033f\033\x7f\033\033[D"), "<word-left><word-right><^w><word-left>");
    expect(BYTES("\033q\033é\033\r"), "q<e9><enter>");
    expect(BYTES("\x1b[200~\033b\x1b[201~"), "b");
}

TEST(the_keypad_and_the_linux_console)
{
    expect(BYTES("\x1bOMabc"), "<enter>abc");
    expect(BYTES("\x1bOp\x1bOy\x1bOk\x1bOm"), "09+-");
    expect(BYTES("\x1b[[Az\x1bO2P"), "<f1>z<f1>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_is_one_enter),
        cmocka_unit_test(text_is_utf8_and_printable),
        cmocka_unit_test(editing_keys_in_every_spelling),
        cmocka_unit_test(the_mouse_and_the_cursor_report),
        cmocka_unit_test(an_ignored_button_leaves_nothing_in_the_next_key),
        cmocka_unit_test(unknown_sequences_type_nothing),
        cmocka_unit_test(a_paste_is_only_text),
        cmocka_unit_test(a_paste_that_never_ends_gives_the_keyboard_back),
        cmocka_unit_test(a_lone_escape_is_told_by_the_pause),
        cmocka_unit_test(an_endless_sequence_is_swallowed),
        cmocka_unit_test(random_bytes_give_only_sound_keys),
        cmocka_unit_test(alt_with_a_key_is_never_escape),
        cmocka_unit_test(the_keypad_and_the_linux_console),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
