/* The words on the table: a view's values, and its notes. */
#ifndef UI_SCREEN_BOARD_CAPTIONS_H
#define UI_SCREEN_BOARD_CAPTIONS_H

#include "ui/screen/board/tabletop.h"

/* Returns the rows that they need, and paints them if the area has any. With a cast, the player is
 * named beside each side. */
int captions_paint_values(struct frame *frame, struct rect area, const struct ui_view *view,
                          const struct cast *cast);
/* The rows that the view's own notes need. */
int captions_note_rows(const struct ui_view *view, int width);
/* The newest that fit. */
void captions_paint_notes(struct frame *frame, struct rect area, const struct tabletop *top);

#endif
