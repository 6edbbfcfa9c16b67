/* One cell of a grid: its ground, its piece, and whatever points at it. */
#ifndef UI_SCREEN_BOARD_SQUARE_H
#define UI_SCREEN_BOARD_SQUARE_H

#include "ui/screen/board/grid_layout.h"

struct square {
    const struct tabletop *top;
    const struct grid_layout *layout;
    size_t cell;
    const struct ui_spot *spot; /* or NULL */
    struct rect area;
    bool focused, picked, hinted;
    bool offered; /* a marked spot to pick */
    int heat;     /* from 0 to 100, against the hottest cell */
};

/* Squares are painted in order, and only then framed. Painting takes the rows of a name and a price
 * off `area`. */
void square_paint(struct frame *frame, struct square *square);
void square_paint_frame(struct frame *frame, const struct square *square);

#endif
