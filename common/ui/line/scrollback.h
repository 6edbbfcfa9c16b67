/* Line mode's terminal: lines that only ever scroll up, and under them one input line. Printing
 * moves the input line out of the way, and scrollback_show puts it back. */
#ifndef UI_LINE_SCROLLBACK_H
#define UI_LINE_SCROLLBACK_H

#include "base/buf.h"
#include "ui/base/config.h"
#include "ui/room/view.h"

/* Start from a zeroed one with its terminal set. */
struct scrollback {
    struct ui_terminal terminal;
    struct buf unshown; /* bytes that await scrollback_take */
    struct buf input;   /* the input line as it stands on the terminal */
    size_t cursor_col;
    bool after_gap; /* the last line was blank, or there is none */
};

void scrollback_free(struct scrollback *scrollback);

/* The columns that a line may fill. */
size_t scrollback_width(const struct scrollback *scrollback);
/* Adds to `line` what begins a colour, or ends it for UI_COLOR_NONE and no `bold`; nothing if the
 * terminal has no colour. */
void scrollback_paint(const struct scrollback *scrollback, enum ui_color color, bool bold,
                      struct buf *line);
/* Adds text to `line` in a colour, and then spaces up to that many columns. */
void scrollback_add(const struct scrollback *scrollback, const char *text, int cols,
                    enum ui_color color, bool bold, struct buf *line);

/* One line, as it is but for trailing spaces. */
void scrollback_print(struct scrollback *scrollback, const char *line);
/* The same for a buffer, which is then emptied. */
void scrollback_print_buf(struct scrollback *scrollback, struct buf *line);
/* Plain text, wrapped at spaces, with `indent` before each line after the first. */
void scrollback_wrap(struct scrollback *scrollback, const char *text, enum ui_color color,
                     size_t indent);
/* A blank line, unless there is one already. */
void scrollback_gap(struct scrollback *scrollback);
/* Moves all that has been printed out of sight. */
void scrollback_wipe(struct scrollback *scrollback);
void scrollback_ring(struct scrollback *scrollback);

/* Makes the input line read `text`, with the cursor at that column. */
void scrollback_show(struct scrollback *scrollback, const char *text, size_t cursor_col);
/* Leaves the input line where it is, and goes below it. */
void scrollback_keep_input(struct scrollback *scrollback);
/* The terminal has done that by itself, or has been used by someone else. */
void scrollback_forget_input(struct scrollback *scrollback);

/* Moves the waiting bytes onto the end of `out`. */
void scrollback_take(struct scrollback *scrollback, struct buf *out);

#endif
