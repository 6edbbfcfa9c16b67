/* A grid of a view, with a target for each cell that stands for a word. */
#ifndef UI_SCREEN_BOARD_GRID_H
#define UI_SCREEN_BOARD_GRID_H

#include "ui/screen/board/grid_layout.h"

/* `number` tells it from the view's other grids. Returns the spot that has the focus, or NULL. */
const struct ui_spot *grid_paint(struct frame *frame, const struct tabletop *top,
                                 const struct grid_layout *layout, size_t number);

#endif
