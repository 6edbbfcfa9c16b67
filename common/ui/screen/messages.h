/* The feed: chat and what has happened, newest at the bottom. */
#ifndef UI_SCREEN_MESSAGES_H
#define UI_SCREEN_MESSAGES_H

#include "ui/screen/paint/frame.h"

/* If it `scrolls`, it is the frame's list. Errors are left to the status row. */
void messages_paint(struct frame *frame, struct rect area, bool scrolls);

#endif
