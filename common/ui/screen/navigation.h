/* Moves the focus about a painted frame and scrolls its panes, for controls.c. */
#ifndef UI_SCREEN_NAVIGATION_H
#define UI_SCREEN_NAVIGATION_H

#include "ui/screen/screen_private.h"

/* Nothing for NULL, or for a target that only the mouse can use. */
void navigation_set_focus(struct screen *screen, const struct target *target);
/* The focus goes back to the target of highest rank. */
void navigation_release_focus(struct screen *screen);
/* Sets the focus, and scrolls to it. */
void navigation_move_focus(struct screen *screen, const struct frame *frame,
                           const struct target *target);
void navigation_press_arrow(struct screen *screen, const struct frame *frame, enum key_kind arrow);

/* Returns whether the pane moved. A focus that goes out of sight passes to the nearest target in
 * it. */
bool navigation_scroll(struct screen *screen, const struct frame *frame, enum pane_id id, int rows);
/* For PgUp, PgDn, Home and End. */
void navigation_press_scroll_key(struct screen *screen, const struct frame *frame,
                                 enum key_kind kind);

#endif
