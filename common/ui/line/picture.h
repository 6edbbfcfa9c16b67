/* A view, printed as lines of ASCII. */
#ifndef UI_LINE_PICTURE_H
#define UI_LINE_PICTURE_H

#include "ui/line/scrollback.h"
#include "ui/model/playback.h"

struct picture {
    const struct ui_view *view;
    bool covered; /* leave the secret zones out */
    bool flipped;
    const struct cast *cast; /* optional: who plays the sides */
    const uint8_t *heat;     /* optional: a percentage to show in each cell of the first grid */
};

void picture_print(struct scrollback *scrollback, const struct picture *picture);
/* Only what has just happened. */
void picture_print_notes(struct scrollback *scrollback, const struct ui_view *view);
/* The position that it shows, and what a review says of it. */
void picture_print_playback(struct scrollback *scrollback, const struct playback *playback);

#endif
