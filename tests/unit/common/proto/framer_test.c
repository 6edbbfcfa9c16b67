#include "proto/framer.h"

#include "tests/support/test.h"

enum { MAX_BYTES = 8 };

/* Notes each line and a bar, or "!" for one that is too long, after which it returns false. */
static bool feed(struct framer *framer, struct span input, struct buf *notes)
{
    struct span line;
    enum frame frame;
    while ((frame = framer_next(framer, &input, &line)) == FRAME_LINE)
        buf_printf(notes, "%.*s|", (int)line.len, line.data);
    if (frame == FRAME_TOO_LONG)
        buf_add_char(notes, '!');
    return frame == FRAME_NONE;
}

static void assert_framed_in_three(const char *text, size_t first, size_t second, const char *want)
{
    struct framer framer = {.max_bytes = MAX_BYTES};
    struct buf notes = {0};
    struct span last;
    if (feed(&framer, (struct span){text, first}, &notes) &&
        feed(&framer, (struct span){text + first, second - first}, &notes) &&
        feed(&framer, (struct span){text + second, strlen(text) - second}, &notes) &&
        framer_finish(&framer, &last))
        buf_add(&notes, last.data, last.len);
    assert_string_equal(buf_text(&notes), want);
    framer_free(&framer);
    buf_free(&notes);
}

static void assert_framed(const char *text, const char *want)
{
    for (size_t first = 0; first <= strlen(text); first++)
        for (size_t second = first; second <= strlen(text); second++)
            assert_framed_in_three(text, first, second, want);
}

TEST(lines_are_the_same_wherever_the_stream_is_cut)
{
    assert_framed("one\ntwo\r\n\n\r\na\rb\r\r\n", "one|two|||a\rb\r|");
}

TEST(the_last_line_needs_no_newline)
{
    assert_framed("one\nlast", "one|last");
    assert_framed("last\r", "last");
    assert_framed("", "");
}

TEST(the_limit_does_not_count_the_line_end)
{
    assert_framed("12345678\n12345678\r\n12345678", "12345678|12345678|12345678");
    assert_framed("ok\n123456789\nunseen\n", "ok|!");
    assert_framed("123456789\r\n", "!");
}

TEST(a_line_that_does_not_end_is_refused_at_the_limit)
{
    assert_framed("123456789", "!");
    assert_framed("12345678\rx", "!");
}

TEST(it_holds_no_memory_between_lines)
{
    struct framer framer = {.max_bytes = MAX_BYTES};
    struct buf notes = {0};
    feed(&framer, (struct span){"ha", 2}, &notes);
    assert_non_null(framer.partial.data);
    feed(&framer, (struct span){"lf\n", 3}, &notes);
    assert_null(framer.partial.data);
    buf_free(&notes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_the_same_wherever_the_stream_is_cut),
        cmocka_unit_test(the_last_line_needs_no_newline),
        cmocka_unit_test(the_limit_does_not_count_the_line_end),
        cmocka_unit_test(a_line_that_does_not_end_is_refused_at_the_limit),
        cmocka_unit_test(it_holds_no_memory_between_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
