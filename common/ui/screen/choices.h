/* The words of a move that are nowhere on the table, as buttons under it, with a picker for an
 * amount, and the hint. */
#ifndef UI_SCREEN_CHOICES_H
#define UI_SCREEN_CHOICES_H

#include "ui/screen/paint/frame.h"

/* For the room in front, on the player's turn. They go in the status row, and if need be in rows
 * off the bottom of the area. Returns where; paint there once the table is painted. */
struct rect choices_take(struct frame *frame, struct rect *area);
void choices_paint(struct frame *frame, struct rect area);

#endif
