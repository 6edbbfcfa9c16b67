/* A grid as lines of ASCII, which are all of one width so that grids can stand side by side. */
#ifndef UI_LINE_PICTURE_GRID_H
#define UI_LINE_PICTURE_GRID_H

#include "ui/line/picture.h"

/* Adds its lines, each ended by a newline, and returns their width in columns. */
size_t picture_grid_write(const struct scrollback *scrollback, const struct picture *picture,
                          const struct ui_grid *grid, struct buf *out);

#endif
