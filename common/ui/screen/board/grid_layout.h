/* How large a grid is drawn, and where each of its cells lies. Rows and columns here are counted as
 * they are shown, which for a flipped grid is from the other end. */
#ifndef UI_SCREEN_BOARD_GRID_LAYOUT_H
#define UI_SCREEN_BOARD_GRID_LAYOUT_H

#include "ui/screen/board/tabletop.h"

enum grid_look {
    LOOK_RULED,  /* cells between lines */
    LOOK_TILES,  /* patches of colour against their neighbours */
    LOOK_POINTS, /* one character each, with a column on each side that its neighbours share */
};

struct grid_layout {
    const struct ui_grid *grid;
    struct ui_axis rows, cols;
    enum grid_look look;
    int pitch_x, pitch_y; /* from one cell to the next */
    /* A tile of even height starts and ends in the middle of a row, so that a character can stand
     * at its centre. */
    bool has_half_rows;
    bool has_places;            /* some of its spots have names */
    bool has_names;             /* its tiles are large enough to bear those */
    int label_cols, label_rows; /* with no row, the columns' labels stand in the top line */
    struct rect whole;          /* with the labels and the title */
    struct rect board;          /* without them */
};

/* Lays it out as large as fits, in the middle of the area; false if even its smallest does not. */
bool grid_layout_fit(struct grid_layout *layout, const struct frame *frame, struct rect area,
                     const struct tabletop *top, const struct ui_grid *grid);
/* The size of its smallest. */
struct rect grid_layout_least(const struct tabletop *top, const struct ui_grid *grid);

size_t grid_layout_cell(const struct grid_layout *layout, size_t row, size_t col);
/* A cell's whole rows; a point's includes its flanks. A divider lies just above or left of it. */
struct rect grid_layout_area(const struct grid_layout *layout, size_t row, size_t col);
/* The largest area in the middle that is off the board, as within a ring; it may be empty. */
struct rect grid_layout_hollow(const struct grid_layout *layout);

#endif
