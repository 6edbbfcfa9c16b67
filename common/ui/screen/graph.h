/* Who stood better through a reviewed round, as a graph that a click steps to. */
#ifndef UI_SCREEN_GRAPH_H
#define UI_SCREEN_GRAPH_H

#include "ui/screen/paint/frame.h"

/* For the playback, under a heading. The last row has the mistakes and the move shown. */
void graph_paint(struct frame *frame, struct rect area);

#endif
