/* Pictures larger than a character, made of quarter blocks: two pixels across a cell, two down. */
#ifndef UI_SCREEN_BOARD_BIG_PIECE_H
#define UI_SCREEN_BOARD_BIG_PIECE_H

#include "term/canvas.h"
#include "ui/room/view.h"

enum { BIG_PIECE_GLYPH_COLS = 7, BIG_PIECE_GLYPH_ROWS = 4 };

/* A string for each row of pixels, with '#' for ink, centred in the area. */
void big_piece_paint_bitmap(struct canvas *canvas, struct rect area, const char *const *rows,
                            size_t row_count, struct style style);
/* The symbol's shape, as tall as the area. Without Unicode it is made of the symbol's letter. */
void big_piece_paint_shape(struct canvas *canvas, struct rect area, const struct ui_symbol *symbol,
                           struct style style);
/* The large form of a glyph, hollow if that is; false if it has none. */
bool big_piece_paint_glyph(struct canvas *canvas, struct rect area, const char *glyph,
                           struct style style);

#endif
