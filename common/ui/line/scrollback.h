/* Line mode's terminal: lines that only ever scroll up, and under them one input line. Printing
 * moves the input line out of the way, and tape_show puts it back. */
#ifndef UI_LINE_SCROLLBACK_H
#define UI_LINE_SCROLLBACK_H

#include "ui/room/view.h"
#include "ui/ui.h"

/* Start from a zeroed one with its terminal set. */
struct tape {
    struct ui_terminal terminal;
    struct buf unshown; /* bytes that await tape_take */
    struct buf input;   /* the input line as it stands on the terminal */
    size_t cursor_col;
    bool after_gap; /* the last line was blank, or there is none */
};

void tape_free(struct tape *tape);

/* The columns that a line may fill. */
size_t tape_width(const struct tape *tape);
/* Adds to `line` what begins a colour, or ends it for UI_COLOR_NONE and no `bold`; nothing if the
 * terminal has no colour. */
void tape_paint(const struct tape *tape, enum ui_color color, bool bold, struct buf *line);

/* One line, as it is but for trailing spaces. */
void tape_print(struct tape *tape, const char *line);
/* The same for a buffer, which is then emptied. */
void tape_print_buf(struct tape *tape, struct buf *line);
/* Plain text, wrapped at spaces, with `indent` before each line after the first. */
void tape_wrap(struct tape *tape, const char *text, enum ui_color color, size_t indent);
/* A blank line, unless there is one already. */
void tape_gap(struct tape *tape);
/* Moves all that has been printed out of sight. */
void tape_wipe(struct tape *tape);
void tape_ring(struct tape *tape);

/* Makes the input line read `text`, with the cursor at that column. */
void tape_show(struct tape *tape, const char *text, size_t cursor_col);
/* Leaves the input line where it is, and goes below it. */
void tape_keep_input(struct tape *tape);
/* The terminal has done that by itself, or has been used by someone else. */
void tape_forget_input(struct tape *tape);

/* Moves the waiting bytes onto the end of `out`. */
void tape_take(struct tape *tape, struct buf *out);

#endif
