/* A room: the table, or the wait for players, and the panel beside it. */
#ifndef UI_SCREEN_ROOM_H
#define UI_SCREEN_ROOM_H

#include "ui/screen/paint/frame.h"

/* Paints the title bar and the area, and sets the frame's hints. */
void room_paint(struct frame *frame, struct rect area);

#endif
