/* What is to be drawn on the table, for zones.c and the parts that it draws with. */
#ifndef UI_SCREEN_BOARD_TABLETOP_H
#define UI_SCREEN_BOARD_TABLETOP_H

#include "ui/room/cast.h"
#include "ui/screen/paint/frame.h"

struct tabletop {
    const struct ui_view *view; /* NULL if it made no sense */
    bool playable;              /* what has a word is a target */
    bool covered;               /* secret zones lie face down */
    bool flipped;
    bool is_final;           /* the board stays where it was, whatever has gone from under it */
    const struct cast *cast; /* optional: who plays the sides */
    const char *hint;        /* optional: a move to point out */
    const char *notes;       /* optional: lines to show in place of the view's notes */
    const uint8_t *heat;     /* optional: a percentage for each cell */
};

#endif
