/* What must not be missed while looking at Home or at a page. */
#ifndef UI_SCREEN_REMINDER_H
#define UI_SCREEN_REMINDER_H

#include "ui/screen/paint/frame.h"

/* The countdown to a tournament's next round, in a row off the area. False if none is due. */
bool reminder_paint_countdown(struct frame *frame, struct rect *area);
/* In the status row: that, or else the player's seek, or the way back to a round. */
void reminder_paint(struct frame *frame);

#endif
