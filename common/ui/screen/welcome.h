/* Where the player gives a name. */
#ifndef UI_SCREEN_WELCOME_H
#define UI_SCREEN_WELCOME_H

#include "ui/screen/paint/frame.h"

/* Paints the title bar and the area, and sets the frame's hints. */
void welcome_paint(struct frame *frame, struct rect area);
/* The program's name in large letters, taken off the top of the area. */
void welcome_paint_logo(struct frame *frame, struct rect *area);
enum { WELCOME_LOGO_ROWS = 4 };

#endif
