/* What can be done in the room in front, as buttons. */
#ifndef UI_SCREEN_BUTTONS_H
#define UI_SCREEN_BUTTONS_H

#include "ui/screen/paint/frame.h"

/* They take their rows off the top of the area. Past `most_rows`, those that matter least are
 * folded behind one button. */
void buttons_paint(struct frame *frame, struct rect *area, int most_rows, bool spaced);

#endif
