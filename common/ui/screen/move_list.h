/* What has happened in the round of the room in front: its moves, or the game's own account. */
#ifndef UI_SCREEN_MOVE_LIST_H
#define UI_SCREEN_MOVE_LIST_H

#include "ui/screen/paint/frame.h"

/* Takes its rows off the top of the area, and leaves some for chat. Returns whether it has become
 * the frame's list that scrolls. */
bool move_list_paint(struct frame *frame, struct rect *area, bool roomy);

#endif
