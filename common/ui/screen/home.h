/* The menu, the public rooms and the lobby's chat. */
#ifndef UI_SCREEN_HOME_H
#define UI_SCREEN_HOME_H

#include "ui/screen/paint/frame.h"

/* Paints the title bar and the area, and sets the frame's hints. */
void home_paint(struct frame *frame, struct rect area);

#endif
