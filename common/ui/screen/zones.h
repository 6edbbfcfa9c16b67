/* The table: a view's grids and rows at the largest size that fits, with its values and notes. */
#ifndef UI_SCREEN_ZONES_H
#define UI_SCREEN_ZONES_H

#include "ui/screen/frame.h"

struct tabletop {
    const struct ui_view *view; /* NULL if it made no sense */
    bool playable;              /* what has a word is a target */
    bool covered;               /* secret rows lie face down */
    bool is_final;              /* the board stays where it was, whatever has gone from under it */
    const char *hint;           /* optional: a move to point out */
    const char *notes;          /* optional: lines to show in place of the view's notes */
    const uint8_t *heat;        /* optional: a percentage for each cell */
};

void zones_paint(struct frame *frame, struct rect area, const struct tabletop *top);
void zones_paint_heat(struct frame *frame, struct rect area, const struct page *page);

/* Whether `word` is one of the words of `move`, which may be NULL. */
bool zones_move_has(const char *move, const char *word);

#endif
