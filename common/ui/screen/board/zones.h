/* Sets a view out on the table: its grids, then its cards, its values and its tables, and its notes
 * last. What fits within a ring goes there, and what does not fit at all scrolls. */
#ifndef UI_SCREEN_BOARD_ZONES_H
#define UI_SCREEN_BOARD_ZONES_H

#include "ui/screen/board/tabletop.h"

/* The columns that its grids need, to stand side by side. The view may be NULL. */
int zones_least_cols(const struct ui_view *view);
void zones_paint(struct frame *frame, struct rect area, const struct tabletop *top);
/* The first grid of a page's view, with its heat map. */
void zones_paint_heat(struct frame *frame, struct rect area, const struct page *page);

#endif
