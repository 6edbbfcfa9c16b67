/* The teams of the room in front: sides, players, clocks and scores. */
#ifndef UI_SCREEN_ROSTER_H
#define UI_SCREEN_ROSTER_H

#include "ui/screen/paint/frame.h"

/* One for each team, and one more for each that has several members. */
int roster_least_rows(const struct ui_room *room);
/* Takes its rows off the top of the area. Long lists of members are cut short to stay within
 * `most_rows`, and if the teams are too many for that they scroll. */
void roster_paint(struct frame *frame, struct rect *area, int most_rows);
enum ui_color roster_color(const struct frame *frame, int team);

#endif
