/* A round being stepped through. */
#ifndef UI_SCREEN_PLAYBACK_H
#define UI_SCREEN_PLAYBACK_H

#include "ui/screen/paint/frame.h"

/* Paints the title bar and the area, and sets the frame's hints. */
void playback_paint(struct frame *frame, struct rect area);

#endif
