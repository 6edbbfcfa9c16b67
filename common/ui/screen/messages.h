/* The feed's messages and chat for the room in front, or for the lobby, with the newest last. */
#ifndef UI_SCREEN_MESSAGES_H
#define UI_SCREEN_MESSAGES_H

#include "ui/screen/paint/frame.h"

/* The rows that all of them would take. */
int messages_rows(const struct frame *frame, int width);
/* In a pane, whose scrollbar takes the column right of the area. */
void messages_paint(struct frame *frame, struct rect area);

#endif
