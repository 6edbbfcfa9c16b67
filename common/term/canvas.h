/* A grid of character cells to draw a frame on. Whatever falls outside it is clipped, and whatever
 * the terminal lacks is replaced as it is drawn, so a screen is written once for every terminal. */
#ifndef TERM_CANVAS_H
#define TERM_CANVAS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buf.h"
#include "term/rect.h"

enum { CANVAS_MAX_COLS = 250, CANVAS_MAX_ROWS = 80 };

enum attribute {
    ATTRIBUTE_BOLD = 1,
    ATTRIBUTE_UNDERLINE = 2,
    ATTRIBUTE_REVERSE = 4,
    ATTRIBUTE_SOLID = 8, /* the paper carries meaning: without colour, reverse instead */
};

/* Colours are of the 256-colour palette, with 0 for the terminal's own. */
struct style {
    uint8_t ink, paper;
    uint8_t attributes;
};

/* Eight bytes, as each telnet user keeps a screen of them. A zeroed one is blank. A grapheme
 * cluster is held whole by the first of the cells that it spans. */
struct cell {
    unsigned character : 21; /* its first; 0 for a space, or CELL_SPANNED */
    unsigned ink : 8;
    unsigned attributes : 3;
    unsigned tail : 21; /* where the rest of it is; see canvas_tail */
    unsigned paper : 8;
    unsigned spans : 3; /* how many more cells it covers */
};

enum { CELL_SPANNED = 1 };

struct canvas {
    int cols, rows;
    bool color, unicode;
    struct cell *cells;
    struct buf tails; /* each ends in a NUL */
    struct rect clip; /* nothing is drawn outside it; see canvas_clip */
    bool has_cursor;
    int cursor_x, cursor_y;
};

/* A blank one, of a size clamped to the limits above. */
struct canvas canvas_new(size_t cols, size_t rows, bool color, bool unicode);
void canvas_free(struct canvas *canvas);

/* What follows the first character of a cell's cluster, in UTF-8; mostly empty. */
const char *canvas_tail(const struct canvas *canvas, struct cell cell);

/* Confines drawing to an area, until the next call. */
void canvas_clip(struct canvas *canvas, struct rect area);

/* For a character that is one column wide. */
void canvas_put(struct canvas *canvas, int x, int y, int32_t character, struct style style);
void canvas_fill(struct canvas *canvas, struct rect area, int32_t character, struct style style);
/* Draws anyone's text, cut with an ellipsis if it is wider than `width`, and returns the columns
 * that it took. */
int canvas_text(struct canvas *canvas, int x, int y, int width, const char *text,
                struct style style);

#endif
