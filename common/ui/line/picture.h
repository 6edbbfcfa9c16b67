/* A view, printed as lines of ASCII. */
#ifndef UI_LINE_PICTURE_H
#define UI_LINE_PICTURE_H

#include "ui/line/scrollback.h"

struct picture {
    const struct ui_view *view;
    bool covered;        /* leave the secret rows out */
    const uint8_t *heat; /* optional: a percentage to show in each cell of the first grid */
};

void picture_print(struct scrollback *scrollback, const struct picture *picture);

#endif
