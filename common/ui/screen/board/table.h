/* A table of a view: short texts in columns, whose rows may stand for words of a move. */
#ifndef UI_SCREEN_BOARD_TABLE_H
#define UI_SCREEN_BOARD_TABLE_H

#include "ui/screen/board/tabletop.h"

int table_rows(const struct ui_table *table);
/* Whether it can be read at that width, if with its longest texts cut. */
bool table_fits(const struct ui_table *table, int width);
/* Centred, at the top of the area. */
void table_paint(struct frame *frame, struct rect area, const struct tabletop *top,
                 const struct ui_table *table);

#endif
