/* A round's moves, numbered, in a pane. */
#ifndef UI_SCREEN_MOVE_LIST_H
#define UI_SCREEN_MOVE_LIST_H

#include "ui/screen/paint/frame.h"

/* Under a heading, the moves of the room in front; or, where they alone do not tell the story, its
 * notes. */
void move_list_paint_live(struct frame *frame, struct rect area);
/* The moves round the one that the playback shows, which a click steps to. */
void move_list_paint_past(struct frame *frame, struct rect area);

#endif
