/* The choices before a game, as a form. */
#ifndef UI_SCREEN_FORM_H
#define UI_SCREEN_FORM_H

#include "ui/screen/paint/frame.h"

/* Paints the title bar and the area, and sets the frame's hints. */
void form_paint(struct frame *frame, struct rect area);

#endif
