#include "base/rng.h"
#include "base/text.h"
#include "term/display.h"
#include "tests/support/emulator.h"
#include "tests/support/test.h"

enum { COLS = 24, ROWS = 6 };

struct rig {
    struct display display;
    struct emulator *terminal;
    struct buf sent;
};

static struct rig rig_new(void)
{
    return (struct rig){.terminal = emulator_new(COLS, ROWS)};
}

static void rig_finish(struct rig *rig)
{
    buf_clear(&rig->sent);
    display_leave(&rig->display, &rig->sent);
    emulator_feed(rig->terminal, buf_text(&rig->sent), rig->sent.len);
    assert_emulator_clean(rig->terminal);
    emulator_free(rig->terminal);
    buf_free(&rig->sent);
}

static size_t show(struct rig *rig, struct canvas *canvas)
{
    buf_clear(&rig->sent);
    display_show(&rig->display, canvas, &rig->sent);
    emulator_feed(rig->terminal, buf_text(&rig->sent), rig->sent.len);
    return rig->sent.len;
}

static size_t show_text(struct rig *rig, const char *text, bool color, bool unicode)
{
    struct canvas canvas = canvas_new(COLS, ROWS, color, unicode);
    canvas_text(&canvas, 0, 0, 10, text, (struct style){33, 235, ATTRIBUTE_SOLID});
    canvas_put(&canvas, 10, 0, '|', (struct style){0});
    return show(rig, &canvas);
}

static unsigned index_of(VTermColor color)
{
    return VTERM_COLOR_IS_INDEXED(&color) ? color.indexed.idx : 0;
}

/* A spacing mark has a cell of its own on the terminal, so only the marks up to one are here. */
static void assert_same_marks(VTermScreenCell seen, const char *tail)
{
    for (size_t i = 1; i < VTERM_MAX_CHARS_PER_CELL; i++) {
        int32_t mark = 0;
        if (*tail)
            tail += text_decode(tail, strlen(tail), &mark);
        if (!mark || text_char_width(mark) > 0) {
            assert_int_equal(seen.chars[0] ? seen.chars[i] : 0, 0);
            return;
        }
        assert_int_equal(seen.chars[i], mark);
    }
}

static void assert_same_cell(VTermScreenCell seen, struct cell meant, const char *tail)
{
    assert_int_equal(seen.chars[0] == ' ' ? 0 : seen.chars[0], meant.character);
    assert_same_marks(seen, tail);
    assert_int_equal(index_of(seen.bg), meant.paper);
    assert_int_equal(seen.attrs.reverse, !!(meant.attributes & ATTRIBUTE_REVERSE));
    assert_int_equal(seen.attrs.underline, !!(meant.attributes & ATTRIBUTE_UNDERLINE));
    if (!meant.character)
        return;
    assert_int_equal(index_of(seen.fg), meant.ink);
    assert_int_equal(seen.attrs.bold, !!(meant.attributes & ATTRIBUTE_BOLD));
}

static void assert_terminal_shows_the_frame(const struct rig *rig)
{
    const struct canvas *frame = &rig->display.shown;
    for (int i = 0; i < COLS * ROWS; i++)
        if (frame->cells[i].character != CELL_SPANNED)
            assert_same_cell(emulator_cell(rig->terminal, i % COLS, i / COLS), frame->cells[i],
                             canvas_tail(frame, frame->cells[i]));
    assert_int_equal(rig->terminal->hides_cursor, !frame->has_cursor);
    if (frame->has_cursor) {
        assert_int_equal(emulator_cursor(rig->terminal).x, frame->cursor_x);
        assert_int_equal(emulator_cursor(rig->terminal).y, frame->cursor_y);
    }
}

static void scribble(struct canvas *canvas, struct rng *rng)
{
    static const char *const texts[] = {"a",   "word", "  ",     "日本",     "x日",      "e\u0301e",
                                        "─┼─", "♞",    "a b  c", "語\u0301", "e\u0300e", "ที่"};
    static const uint8_t tones[] = {0, 0, 33, 235};
    struct style style = {tones[rng_below(rng, COUNT_OF(tones))],
                          tones[rng_below(rng, COUNT_OF(tones))],
                          (uint8_t)(rng_below(rng, 2) ? rng_below(rng, 16) : 0)};
    int x = (int)rng_below(rng, COLS + 4) - 2, y = (int)rng_below(rng, ROWS + 2) - 1;
    if (rng_below(rng, 8) == 0)
        canvas_fill(canvas, (struct rect){x, y, 7, 2}, ' ', style);
    else
        canvas_text(canvas, x, y, (int)rng_below(rng, 9), texts[rng_below(rng, COUNT_OF(texts))],
                    style);
}

TEST(the_terminal_shows_each_of_many_random_frames)
{
    struct rig rig = rig_new();
    struct rng rng = {7};
    for (int i = 0; i < 3000; i++) {
        struct canvas canvas = canvas_new(COLS, ROWS, true, true);
        if (i % 50 > 0) {
            memcpy(canvas.cells, rig.display.shown.cells, sizeof(struct cell) * COLS * ROWS);
            buf_add(&canvas.tails, buf_text(&rig.display.shown.tails), rig.display.shown.tails.len);
        }
        for (size_t left = rng_below(&rng, 12); left > 0; left--)
            scribble(&canvas, &rng);
        canvas.has_cursor = rng_below(&rng, 4) > 0;
        canvas.cursor_x = (int)rng_below(&rng, 2) * (COLS - 1);
        canvas.cursor_y = (int)rng_below(&rng, 2);
        show(&rig, &canvas);
        assert_terminal_shows_the_frame(&rig);
    }
    rig_finish(&rig);
}

TEST(only_changes_are_sent)
{
    struct rig rig = rig_new();
    show_text(&rig, "cat", true, true);
    assert_true(rig.terminal->on_alternate_screen && rig.terminal->reports_mouse);
    assert_int_equal(show_text(&rig, "cat", true, true), 0);
    show_text(&rig, "cut", true, true);
    assert_string_equal(rig.sent.data, "\x1b[1;2H\x1b[38;5;33;48;5;235mu\x1b[m");
    display_forget(&rig.display);
    show_text(&rig, "cut", true, true);
    assert_contains(rig.sent.data, "cut");
    rig_finish(&rig);
}

TEST(no_text_moves_what_follows_it)
{
    static const char *const texts[] = {"日本語日本語", "a日本語日本",     "e\u0301\u0301\u0301",
                                        "\u0301",       "👩\u200d👩\u200d👧", "\x1b[5Cx\t\n",
                                        "\xff\xfe"};
    struct rig rig = rig_new();
    for (size_t i = 0; i < 2 * COUNT_OF(texts); i++) {
        show_text(&rig, texts[i / 2], true, i % 2);
        assert_int_equal(emulator_cell(rig.terminal, 10, 0).chars[0], '|');
        assert_terminal_shows_the_frame(&rig);
    }
    rig_finish(&rig);
}

TEST(a_plain_terminal_gets_ascii_and_no_colour)
{
    struct rig rig = rig_new();
    show_text(&rig, "╭─│▸é日 and on", false, false);
    assert_contains(emulator_text(rig.terminal), "+-|>??? a~|");
    assert_lacks(rig.sent.data, "8;5;");
    assert_true(emulator_cell(rig.terminal, 0, 0).attrs.reverse);
    rig_finish(&rig);
}

TEST(a_claimed_size_is_clamped)
{
    struct canvas canvas = canvas_new(65535, 0, true, true);
    assert_int_equal(canvas.cols, CANVAS_MAX_COLS);
    assert_int_equal(canvas.rows, 1);
    assert_int_equal(sizeof(struct cell), 8);
    canvas_free(&canvas);
}

TEST(a_cluster_is_sent_whole_and_again_when_only_its_marks_change)
{
    static const char *const clusters[] = {"कि", "की", "हिं", "கொ", "ที่", "ที้", "น้ำ", "ی\u200c"};
    struct rig rig = rig_new();
    for (size_t i = 0; i < COUNT_OF(clusters); i++) {
        show_text(&rig, clusters[i], true, true);
        assert_contains(rig.sent.data, clusters[i]);
        assert_int_equal(show_text(&rig, clusters[i], true, true), 0);
    }
    show_text(&rig, "किx", true, true);
    assert_int_equal(emulator_cell(rig.terminal, 2, 0).chars[0], 'x');
    rig_finish(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_terminal_shows_each_of_many_random_frames),
        cmocka_unit_test(only_changes_are_sent),
        cmocka_unit_test(no_text_moves_what_follows_it),
        cmocka_unit_test(a_plain_terminal_gets_ascii_and_no_colour),
        cmocka_unit_test(a_claimed_size_is_clamped),
        cmocka_unit_test(a_cluster_is_sent_whole_and_again_when_only_its_marks_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
