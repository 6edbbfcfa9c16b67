/* A page: lines that scroll, some to be chosen, and perhaps a heat map beside them. */
#ifndef UI_SCREEN_PAGE_H
#define UI_SCREEN_PAGE_H

#include "ui/screen/paint/frame.h"

/* Paints the title bar and the area, and sets the frame's hints. */
void page_paint(struct frame *frame, struct rect area);

#endif
