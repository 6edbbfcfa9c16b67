/* The rows of a view, drawn as cards. Short rows share a line, and long ones wrap. */
#ifndef UI_SCREEN_BOARD_CARD_ROW_H
#define UI_SCREEN_BOARD_CARD_ROW_H

#include "ui/screen/board/tabletop.h"

enum card_row_size {
    CARD_ROW_LARGE,
    CARD_ROW_MEDIUM,
    CARD_ROW_NARROW,
    CARD_ROW_SMALL,
    CARD_ROW_TINY
};

int card_row_rows(const struct ui_view *view, int width, enum card_row_size size);
void card_row_paint(struct frame *frame, struct rect area, const struct tabletop *top,
                    enum card_row_size size);

#endif
