/* The block of colour that says whose turn it is, or how the round ended. */
#ifndef UI_SCREEN_BANNER_H
#define UI_SCREEN_BANNER_H

#include "ui/screen/paint/frame.h"

/* The blank rows above and below its words. */
enum banner_size { BANNER_SLIM, BANNER_USUAL, BANNER_TALL };

/* For the room in front. It takes its rows off the top of the area. */
void banner_paint(struct frame *frame, struct rect *area, enum banner_size size);

#endif
