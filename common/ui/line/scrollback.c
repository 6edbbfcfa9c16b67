#include "ui/line/scrollback.h"

#include "base/text.h"
#include "ui/base/limits.h"

enum { WIDEST_PROSE = 100 };

void tape_free(struct tape *tape)
{
    buf_free(&tape->unshown);
    buf_free(&tape->input);
}

size_t tape_width(const struct tape *tape)
{
    /* Terminals disagree on what filling the last column does. */
    return tape->terminal.cols - 1;
}

void tape_paint(const struct tape *tape, enum ui_color color, bool bold, struct buf *line)
{
    /* White and black stay the terminal's own ink, which reads on any background. */
    static const char *const codes[UI_COLOR_BLACK + 1] = {
        [UI_COLOR_RED] = ";31",    [UI_COLOR_BLUE] = ";94",    [UI_COLOR_GREEN] = ";32",
        [UI_COLOR_YELLOW] = ";33", [UI_COLOR_MAGENTA] = ";35", [UI_COLOR_CYAN] = ";36",
    };
    if (tape->terminal.ansi && tape->terminal.color)
        buf_printf(line, "\x1b[0%s%sm", bold ? ";1" : "", codes[color] ? codes[color] : "");
}

static void add_spaces(struct buf *out, size_t count)
{
    buf_printf(out, "%*s", (int)count, "");
}

static void end_line(struct tape *tape)
{
    buf_add_text(&tape->unshown, tape->terminal.piped ? "\n" : "\r\n");
}

static void erase_input(struct tape *tape)
{
    if (tape->input.len == 0)
        return;
    if (!tape->terminal.raw) {
        /* What is being typed is in the terminal's hands, and must not be drawn over. */
        end_line(tape);
    } else if (tape->terminal.ansi) {
        buf_add_text(&tape->unshown, "\r\x1b[K");
    } else {
        buf_add_char(&tape->unshown, '\r');
        add_spaces(&tape->unshown, text_width(buf_text(&tape->input)));
        buf_add_char(&tape->unshown, '\r');
    }
    tape_forget_input(tape);
}

/* For a terminal that is not reading, the older half goes, as the latest board matters most. */
static void stay_bounded(struct tape *tape)
{
    struct buf *unshown = &tape->unshown;
    if (unshown->len < UI_UNSHOWN_BYTES)
        return;
    struct buf old = *unshown;
    const char *kept = strchr(old.data + old.len / 2, '\n');
    *unshown = (struct buf){0};
    end_line(tape);
    buf_add_text(unshown, "(Some lines were skipped here.)");
    end_line(tape);
    buf_add_text(unshown, kept ? kept + 1 : "");
    buf_free(&old);
}

void tape_print(struct tape *tape, const char *line)
{
    size_t len = strlen(line);
    while (len > 0 && line[len - 1] == ' ')
        len--;
    erase_input(tape);
    stay_bounded(tape);
    buf_add(&tape->unshown, line, len);
    end_line(tape);
    tape->after_gap = len == 0;
}

void tape_print_buf(struct tape *tape, struct buf *line)
{
    tape_print(tape, buf_text(line));
    buf_free(line);
}

/* The bytes of the whole words that fit, or of the first word if none does. */
static size_t fitting_bytes(const char *text, size_t len, size_t cols)
{
    size_t used = 0, fitting = 0;
    for (size_t at = 0; at < len;) {
        int32_t character;
        size_t taken = text_decode(text + at, len - at, &character);
        if (character == ' ' && at > 0)
            fitting = at;
        used += text_char_width(character);
        if (used > cols && at > 0)
            return fitting > 0 ? fitting : at;
        at += taken;
    }
    return len;
}

void tape_wrap(struct tape *tape, const char *text, enum ui_color color, size_t indent)
{
    size_t width = MIN(tape_width(tape), (size_t)WIDEST_PROSE);
    size_t len = strlen(text);
    size_t margin = 0;
    do {
        size_t taken = fitting_bytes(text, len, width - margin);
        struct buf line = {0};
        add_spaces(&line, margin);
        if (color != UI_COLOR_NONE)
            tape_paint(tape, color, color == UI_COLOR_WHITE, &line);
        buf_add(&line, text, taken);
        if (color != UI_COLOR_NONE)
            tape_paint(tape, UI_COLOR_NONE, false, &line);
        tape_print_buf(tape, &line);
        taken += strspn(text + taken, " ");
        text += taken;
        len -= taken;
        margin = MIN(indent, width / 2);
    } while (len > 0);
}

void tape_gap(struct tape *tape)
{
    if (!tape->after_gap)
        tape_print(tape, "");
}

void tape_wipe(struct tape *tape)
{
    erase_input(tape);
    if (tape->terminal.ansi)
        buf_add_text(&tape->unshown, "\x1b[H\x1b[2J");
    else if (!tape->terminal.piped)
        for (size_t i = 0; i < tape->terminal.rows; i++)
            tape_print(tape, "");
}

void tape_ring(struct tape *tape)
{
    if (tape->terminal.ansi)
        buf_add_char(&tape->unshown, '\a');
}

void tape_show(struct tape *tape, const char *text, size_t cursor_col)
{
    struct buf *input = &tape->input;
    if (strcmp(text, buf_text(input)) == 0 && cursor_col == tape->cursor_col)
        return;
    bool only_longer = strncmp(text, buf_text(input), input->len) == 0 &&
                       tape->cursor_col == text_width(buf_text(input));
    if (!only_longer)
        erase_input(tape);
    stay_bounded(tape);
    buf_add_text(&tape->unshown, text + input->len);
    buf_add_text(input, text + input->len);
    for (size_t col = text_width(text); col > cursor_col; col--)
        buf_add_char(&tape->unshown, '\b');
    tape->cursor_col = cursor_col;
}

void tape_keep_input(struct tape *tape)
{
    if (tape->input.len > 0)
        end_line(tape);
    tape_forget_input(tape);
}

void tape_forget_input(struct tape *tape)
{
    tape->after_gap &= tape->input.len == 0;
    buf_free(&tape->input);
    tape->cursor_col = 0;
}

void tape_take(struct tape *tape, struct buf *out)
{
    if (tape->unshown.len > 0)
        buf_add(out, tape->unshown.data, tape->unshown.len);
    buf_free(&tape->unshown);
}
