/* Whatever may not fit its area is painted in a pane, which scrolls by the wheel, by keys, by its
 * scrollbar, and to follow the focus:
 *
 *     struct rect rows = pane_begin(frame, PANE_LIST, area, count, PANE_AT_START);
 *     for (int i = 0; i < count; i++)
 *         paint_row(frame, rect_take_top(&rows, 1), i);
 *     pane_end(frame);
 */
#ifndef UI_SCREEN_PAINT_PANE_H
#define UI_SCREEN_PAINT_PANE_H

#include <limits.h>

#include "ui/screen/paint/frame.h"

enum { PANE_AT_START = 0, PANE_AT_END = INT_MAX };

/* Returns where to paint `rows` rows of contents, of which only what falls in the area shows. Until
 * it is scrolled, row `rest` is at the top. If it scrolls, the column to the right of the area gets
 * its scrollbar. Panes do not nest. */
struct rect pane_begin(struct frame *frame, enum pane_id id, struct rect area, int rows, int rest);
void pane_end(struct frame *frame);

/* The rest is for a painted frame. */

/* How far a target's pane must scroll down, or up if negative, to show it. */
int pane_rows_to(const struct frame *frame, const struct target *target);
/* The pane at a point, or with the focus; else the first that scrolls, or PANE_NONE. */
enum pane_id pane_at(const struct frame *frame, int x, int y);
enum pane_id pane_of(const struct frame *frame, const struct target *focus);
/* Returns whether it moved. */
bool pane_scroll(const struct frame *frame, enum pane_id id, int rows, struct viewpoint *viewpoint);

#endif
