/* The head of the panel: whose turn it is in the room in front, or how its round has ended. */
#ifndef UI_SCREEN_BANNER_H
#define UI_SCREEN_BANNER_H

#include "ui/screen/paint/frame.h"

/* Takes its rows off the top of the area. */
void banner_paint(struct frame *frame, struct rect *area, bool roomy);

#endif
