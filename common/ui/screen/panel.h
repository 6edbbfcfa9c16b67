/* The column beside the table: whose turn it is, the teams, what can be done, moves and chat. */
#ifndef UI_SCREEN_PANEL_H
#define UI_SCREEN_PANEL_H

#include "ui/screen/paint/frame.h"

/* Cuts the panel off the right of the area, which leaves the table. */
struct rect panel_take(struct rect *area);
/* For the room in front. */
void panel_paint(struct frame *frame, struct rect area);

#endif
