/* One cell of a grid: its ground, its piece, and whatever points at it. */
#ifndef UI_SCREEN_BOARD_SQUARE_H
#define UI_SCREEN_BOARD_SQUARE_H

#include "ui/screen/board/tabletop.h"

enum square_look {
    SQUARE_RULED, /* between lines */
    SQUARE_TILE,  /* a patch of colour against its neighbours */
    SQUARE_POINT, /* one character, with a column on each side that its neighbours share */
};

struct square {
    const struct tabletop *top;
    const struct ui_grid *grid;
    size_t cell;
    enum square_look look;
    struct rect area;
    /* A tile of even height starts and ends in the middle of a row, so that a character can stand
     * at its centre. `area` has only the whole rows. */
    bool has_half_rows;
    bool focused, picked, hinted;
    bool offered; /* a marked spot to pick */
    int heat;     /* from 0 to 100, against the hottest cell */
};

/* Squares are painted in order, and only then framed. */
void square_paint(struct frame *frame, const struct square *square);
void square_paint_frame(struct frame *frame, const struct square *square);

#endif
