/* What surrounds a grid's cells: its rules, its dividers, its labels and its title. */
#ifndef UI_SCREEN_BOARD_GRID_LINES_H
#define UI_SCREEN_BOARD_GRID_LINES_H

#include "ui/screen/board/grid_layout.h"

void grid_lines_paint(struct frame *frame, const struct grid_layout *layout);

#endif
