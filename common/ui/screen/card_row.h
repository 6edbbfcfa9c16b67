/* The rows of a view, drawn as cards. Short rows share a line, and long ones wrap. */
#ifndef UI_SCREEN_CARD_ROW_H
#define UI_SCREEN_CARD_ROW_H

#include "ui/screen/zones.h"

enum strip_size { STRIP_LARGE, STRIP_MEDIUM, STRIP_NARROW, STRIP_SMALL, STRIP_TINY };

int strip_rows(const struct ui_view *view, int width, enum strip_size size);
void strip_paint(struct frame *frame, struct rect area, const struct tabletop *top,
                 enum strip_size size);

#endif
