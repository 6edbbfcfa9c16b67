/* The table: a view's grids and rows at the largest size that fits, with its values and notes. */
#ifndef UI_SCREEN_BOARD_ZONES_H
#define UI_SCREEN_BOARD_ZONES_H

#include "ui/screen/board/tabletop.h"

void zones_paint(struct frame *frame, struct rect area, const struct tabletop *top);
void zones_paint_heat(struct frame *frame, struct rect area, const struct page *page);

#endif
