#include "ui/line/scrollback.h"

#include "base/text.h"
#include "ui/base/limits.h"

enum { WIDEST_PROSE = 100 };

void scrollback_free(struct scrollback *scrollback)
{
    buf_free(&scrollback->unshown);
    buf_free(&scrollback->input);
}

size_t scrollback_width(const struct scrollback *scrollback)
{
    /* Terminals disagree on what filling the last column does. */
    return scrollback->terminal.cols - 1;
}

void scrollback_paint(const struct scrollback *scrollback, enum ui_color color, bool bold,
                      struct buf *line)
{
    /* White and black stay the terminal's own ink, which reads on any background. */
    static const char *const codes[UI_COLOR_BLACK + 1] = {
        [UI_COLOR_RED] = ";31",    [UI_COLOR_BLUE] = ";94",    [UI_COLOR_GREEN] = ";32",
        [UI_COLOR_YELLOW] = ";33", [UI_COLOR_MAGENTA] = ";35", [UI_COLOR_CYAN] = ";36",
    };
    if (scrollback->terminal.ansi && scrollback->terminal.color)
        buf_printf(line, "\x1b[0%s%sm", bold ? ";1" : "", codes[color] ? codes[color] : "");
}

void scrollback_add(const struct scrollback *scrollback, const char *text, int cols,
                    enum ui_color color, bool bold, struct buf *line)
{
    bool plain = color == UI_COLOR_NONE && !bold;
    if (!plain)
        scrollback_paint(scrollback, color, bold, line);
    buf_add_text(line, text);
    if (!plain)
        scrollback_paint(scrollback, UI_COLOR_NONE, false, line);
    buf_printf(line, "%*s", MAX(cols - (int)text_width(text), 0), "");
}

static void add_spaces(struct buf *out, size_t count)
{
    buf_printf(out, "%*s", (int)count, "");
}

static void end_line(struct scrollback *scrollback)
{
    buf_add_text(&scrollback->unshown, scrollback->terminal.piped ? "\n" : "\r\n");
}

static void erase_input(struct scrollback *scrollback)
{
    if (scrollback->input.len == 0)
        return;
    if (!scrollback->terminal.raw) {
        /* What is being typed is in the terminal's hands, and must not be drawn over. */
        end_line(scrollback);
    } else if (scrollback->terminal.ansi) {
        buf_add_text(&scrollback->unshown, "\r\x1b[K");
    } else {
        buf_add_char(&scrollback->unshown, '\r');
        add_spaces(&scrollback->unshown, text_width(buf_text(&scrollback->input)));
        buf_add_char(&scrollback->unshown, '\r');
    }
    scrollback_forget_input(scrollback);
}

/* For a terminal that is not reading, the older half goes, as the latest board matters most. */
static void stay_bounded(struct scrollback *scrollback)
{
    struct buf *unshown = &scrollback->unshown;
    if (unshown->len < UI_UNSHOWN_BYTES)
        return;
    struct buf old = *unshown;
    const char *kept = strchr(old.data + old.len / 2, '\n');
    *unshown = (struct buf){0};
    end_line(scrollback);
    buf_add_text(unshown, "(Some lines were skipped here.)");
    end_line(scrollback);
    buf_add_text(unshown, kept ? kept + 1 : "");
    buf_free(&old);
}

void scrollback_print(struct scrollback *scrollback, const char *line)
{
    size_t len = strlen(line);
    while (len > 0 && line[len - 1] == ' ')
        len--;
    erase_input(scrollback);
    stay_bounded(scrollback);
    buf_add(&scrollback->unshown, line, len);
    end_line(scrollback);
    scrollback->after_gap = len == 0;
}

void scrollback_print_buf(struct scrollback *scrollback, struct buf *line)
{
    scrollback_print(scrollback, buf_text(line));
    buf_free(line);
}

void scrollback_wrap(struct scrollback *scrollback, const char *text, enum ui_color color,
                     size_t indent)
{
    size_t width = MIN(scrollback_width(scrollback), (size_t)WIDEST_PROSE);
    size_t margin = 0;
    do {
        size_t taken = text_fit(text, width - margin);
        struct buf line = {0};
        add_spaces(&line, margin);
        if (color != UI_COLOR_NONE)
            scrollback_paint(scrollback, color, color == UI_COLOR_WHITE, &line);
        buf_add(&line, text, taken);
        if (color != UI_COLOR_NONE)
            scrollback_paint(scrollback, UI_COLOR_NONE, false, &line);
        scrollback_print_buf(scrollback, &line);
        taken += strspn(text + taken, " ");
        text += taken;
        margin = MIN(indent, width / 2);
    } while (*text);
}

void scrollback_gap(struct scrollback *scrollback)
{
    if (!scrollback->after_gap)
        scrollback_print(scrollback, "");
}

void scrollback_wipe(struct scrollback *scrollback)
{
    erase_input(scrollback);
    if (scrollback->terminal.ansi)
        buf_add_text(&scrollback->unshown, "\x1b[H\x1b[2J");
    else if (!scrollback->terminal.piped)
        for (size_t i = 0; i < scrollback->terminal.rows; i++)
            scrollback_print(scrollback, "");
}

void scrollback_ring(struct scrollback *scrollback)
{
    if (scrollback->terminal.ansi)
        buf_add_char(&scrollback->unshown, '\a');
}

void scrollback_show(struct scrollback *scrollback, const char *text, size_t cursor_col)
{
    struct buf *input = &scrollback->input;
    if (strcmp(text, buf_text(input)) == 0 && cursor_col == scrollback->cursor_col)
        return;
    bool only_longer = strncmp(text, buf_text(input), input->len) == 0 &&
                       scrollback->cursor_col == text_width(buf_text(input));
    if (!only_longer)
        erase_input(scrollback);
    stay_bounded(scrollback);
    buf_add_text(&scrollback->unshown, text + input->len);
    buf_add_text(input, text + input->len);
    for (size_t col = text_width(text); col > cursor_col; col--)
        buf_add_char(&scrollback->unshown, '\b');
    scrollback->cursor_col = cursor_col;
}

void scrollback_keep_input(struct scrollback *scrollback)
{
    if (scrollback->input.len > 0)
        end_line(scrollback);
    scrollback_forget_input(scrollback);
}

void scrollback_forget_input(struct scrollback *scrollback)
{
    scrollback->after_gap &= scrollback->input.len == 0;
    buf_free(&scrollback->input);
    scrollback->cursor_col = 0;
}

void scrollback_take(struct scrollback *scrollback, struct buf *out)
{
    if (scrollback->unshown.len > 0)
        buf_add(out, scrollback->unshown.data, scrollback->unshown.len);
    buf_free(&scrollback->unshown);
}
