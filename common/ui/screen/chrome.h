/* What surrounds every screen: the title bar, the status row, the input line and the key hints. */
#ifndef UI_SCREEN_CHROME_H
#define UI_SCREEN_CHROME_H

#include "ui/screen/paint/frame.h"

/* Paints the whole window: these, and between them what `paint_inside` does. */
void chrome_paint(struct frame *frame, void (*paint_inside)(struct frame *, struct rect));
/* For a screen to call: the title bar, and the input line if it wants that elsewhere. */
void chrome_title(struct frame *frame, const char *title);
void chrome_input(struct frame *frame, struct rect row, const char *prompt,
                  const char *placeholder);

#endif
