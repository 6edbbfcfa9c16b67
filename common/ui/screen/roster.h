/* The teams of the room in front: sides, players, clocks and scores. */
#ifndef UI_SCREEN_ROSTER_H
#define UI_SCREEN_ROSTER_H

#include "ui/screen/paint/frame.h"

/* Takes a row for each team off the top of the area, and up to `spare_rows` more for details,
 * or one for each team if that is more. */
void roster_paint(struct frame *frame, struct rect *area, int spare_rows);
enum ui_color roster_color(const struct frame *frame, int team);

#endif
