/* What stands beside the table, or under it in a narrow window: whose turn it is, the teams, what
 * can be done, moves and chat. */
#ifndef UI_SCREEN_PANEL_H
#define UI_SCREEN_PANEL_H

#include "ui/screen/paint/frame.h"

/* Has the frame stack its parts, if a panel would not leave room for a view, which may be NULL. */
void panel_make_way(struct frame *frame, const struct ui_view *view);
/* Cuts a panel off the area, which leaves the table for that view. Under the table
 * it has at least `least_rows`. The column to its right is free for scrollbars. */
struct rect panel_take(const struct frame *frame, struct rect *area, const struct ui_view *view,
                       int least_rows);
/* These are for the room in front. */
int panel_least_rows(const struct frame *frame);
void panel_paint(struct frame *frame, struct rect area);

#endif
