/* The screens, one a file. Each paints the title bar and its `area`, and sets the frame's hints. */
#ifndef UI_SCREEN_SCREENS_H
#define UI_SCREEN_SCREENS_H

#include "ui/screen/frame.h"

void welcome_paint(struct frame *frame, struct rect area);
void home_paint(struct frame *frame, struct rect area);
void form_paint(struct frame *frame, struct rect area);
void room_paint(struct frame *frame, struct rect area);
void playback_paint(struct frame *frame, struct rect area);
void page_paint(struct frame *frame, struct rect area);

/* The program's name in large letters, taken off the top of the area. */
void welcome_paint_logo(struct frame *frame, struct rect *area);
enum { WELCOME_LOGO_ROWS = 4 };

#endif
