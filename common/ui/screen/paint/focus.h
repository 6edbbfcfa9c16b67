/* Finds targets in a painted frame. Each of these gives NULL if there is none. */
#ifndef UI_SCREEN_PAINT_FOCUS_H
#define UI_SCREEN_PAINT_FOCUS_H

#include "ui/screen/paint/frame.h"

const struct target *focus_current(const struct frame *frame);
/* The first of the highest rank. */
const struct target *focus_default(const struct frame *frame);
const struct target *focus_at(const struct frame *frame, int x, int y);
/* Of the targets that show in the focus's pane, the nearest to it; NULL too if it shows itself. */
const struct target *focus_in_sight(const struct frame *frame);
/* The nearest to the focus in the direction of an arrow key. */
const struct target *focus_toward(const struct frame *frame, enum key_kind arrow);
/* The next (+1) or the one before (-1), going round, with the whole table as one stop. */
const struct target *focus_cycle(const struct frame *frame, int direction);

bool focus_is_on_table(const struct target *target);
bool focus_is_command(const struct target *target);

#endif
