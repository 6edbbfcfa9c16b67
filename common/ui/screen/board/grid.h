/* A grid of a view, as large as its area allows, with its labels and its targets. */
#ifndef UI_SCREEN_BOARD_GRID_H
#define UI_SCREEN_BOARD_GRID_H

#include "ui/screen/board/tabletop.h"

/* The rows that the grid in that zone would take; more than the area has if it cannot fit. */
int grid_rows(const struct frame *frame, struct rect area, const struct tabletop *top, size_t zone);
void grid_paint(struct frame *frame, struct rect area, const struct tabletop *top, size_t zone);

#endif
