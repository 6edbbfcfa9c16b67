#include "ui/screen/board/grid_layout.h"

enum {
    LARGEST_RULED_ROWS = 11,
    LARGEST_TILE_ROWS = 5,
    NAMED_TILE_MIN_COLS = 7,
    NAMED_TILE_MAX_COLS = 14,
    NAMED_TILE_MAX_ROWS = 4,
};

static int widest_symbol(const struct ui_view *view)
{
    size_t widest = 1;
    for (size_t i = 0; i < view->symbol_count; i++)
        widest = MAX(widest, strlen(view->legend[i].text));
    return (int)widest;
}

/* A ruled grid draws a divider on one of its lines, and the others make room for it. */
static int offset_x(const struct grid_layout *layout, size_t col)
{
    int gap = layout->look == LOOK_RULED ? 0 : layout->look == LOOK_TILES ? 1 : 2;
    return (int)col * layout->pitch_x + (int)ui_axis_dividers(layout->cols, col) * gap;
}

static int offset_y(const struct grid_layout *layout, size_t row)
{
    int gap = layout->look != LOOK_RULED;
    return (int)row * layout->pitch_y + (int)ui_axis_dividers(layout->rows, row) * gap;
}

/* Tries a pitch; the board is placed if it fits. */
static bool fits(struct grid_layout *layout, struct rect area, int pitch_x, int pitch_y)
{
    const struct ui_grid *grid = layout->grid;
    bool ruled = layout->look == LOOK_RULED;
    layout->pitch_x = pitch_x;
    layout->pitch_y = pitch_y;
    int title_rows = *grid->label != '\0';
    int cols = offset_x(layout, grid->cols - 1) + pitch_x + (layout->look != LOOK_TILES);
    int rows =
        title_rows + offset_y(layout, grid->rows - 1) + pitch_y + (ruled || layout->has_half_rows);
    bool can_spare_row = ruled && grid->pick != UI_PICK_COLUMN;
    if (cols + layout->label_cols > area.width ||
        rows + (can_spare_row ? 0 : layout->label_rows) > area.height)
        return false;
    layout->label_rows = MIN(layout->label_rows, area.height - rows);
    layout->whole = rect_centered(area, cols + layout->label_cols, rows + layout->label_rows);
    layout->board = layout->whole;
    rect_take_left(&layout->board, layout->label_cols);
    rect_take_top(&layout->board, title_rows + layout->label_rows);
    return true;
}

static bool fit_named_tiles(struct grid_layout *layout, struct rect area)
{
    int cols =
        MIN((area.width - layout->label_cols) / (int)layout->grid->cols, NAMED_TILE_MAX_COLS);
    for (int rows = NAMED_TILE_MAX_ROWS; rows > 1 && cols >= NAMED_TILE_MIN_COLS; rows--)
        if (fits(layout, area, cols, rows))
            return true;
    return false;
}

static bool fit_tiles(struct grid_layout *layout, struct rect area, const struct canvas *canvas,
                      int symbol_cols)
{
    layout->look = LOOK_TILES;
    layout->has_names = layout->has_places && fit_named_tiles(layout, area);
    if (layout->has_names)
        return true;
    for (int rows = LARGEST_TILE_ROWS; rows > 0; rows--) {
        layout->has_half_rows =
            rows == 2 && canvas->unicode && canvas->color && layout->rows.block == 0;
        if (fits(layout, area, 2 * rows + symbol_cols, rows))
            return true;
    }
    return false;
}

static bool fit_ruled(struct grid_layout *layout, struct rect area, int symbol_cols)
{
    layout->look = LOOK_RULED;
    for (int rows = LARGEST_RULED_ROWS; rows > 0; rows--)
        if (fits(layout, area, 2 * rows + 1 + symbol_cols, rows + 1))
            return true;
    return false;
}

static bool fit_points(struct grid_layout *layout, struct rect area, int symbol_cols)
{
    layout->look = LOOK_POINTS;
    return fits(layout, area, symbol_cols + 1, 1);
}

static struct grid_layout start(const struct tabletop *top, const struct ui_grid *grid)
{
    struct grid_layout layout = {.grid = grid,
                                 .rows = ui_grid_rows(grid, top->flipped),
                                 .cols = ui_grid_cols(grid, top->flipped),
                                 .has_places = ui_grid_has_places(grid),
                                 .label_rows = *grid->col_labels[0] != '\0'};
    for (size_t row = 0; row < grid->rows; row++)
        if (*grid->row_labels[row])
            layout.label_cols = MAX(layout.label_cols, (int)strlen(grid->row_labels[row]) + 1);
    return layout;
}

bool grid_layout_fit(struct grid_layout *layout, const struct frame *frame, struct rect area,
                     const struct tabletop *top, const struct ui_grid *grid)
{
    *layout = start(top, grid);
    int symbol_cols = widest_symbol(top->view);
    bool tiled = grid->ground || (frame->canvas.color && grid->style == UI_STYLE_CHECKERED);
    return (tiled ? fit_tiles(layout, area, &frame->canvas, symbol_cols)
                  : fit_ruled(layout, area, symbol_cols)) ||
           fit_points(layout, area, symbol_cols);
}

struct rect grid_layout_least(const struct tabletop *top, const struct ui_grid *grid)
{
    struct grid_layout layout = start(top, grid);
    fit_points(&layout, (struct rect){0, 0, INT16_MAX, INT16_MAX}, widest_symbol(top->view));
    return layout.whole;
}

size_t grid_layout_cell(const struct grid_layout *layout, size_t row, size_t col)
{
    return ui_axis_index(layout->rows, row) * layout->grid->cols + ui_axis_index(layout->cols, col);
}

struct rect grid_layout_area(const struct grid_layout *layout, size_t row, size_t col)
{
    struct rect area = {layout->board.x + offset_x(layout, col),
                        layout->board.y + offset_y(layout, row), layout->pitch_x, layout->pitch_y};
    rect_take_left(&area, layout->look == LOOK_RULED);
    rect_take_top(&area, layout->look == LOOK_RULED || layout->has_half_rows);
    area.width += layout->look == LOOK_POINTS;
    return area;
}

static bool is_on_board(const struct ui_grid *grid, size_t cell)
{
    char key = grid->cells[cell];
    return grid->ground[cell] != UI_VIEW_OFF_BOARD ||
           (key != UI_VIEW_EMPTY && key != UI_VIEW_OFF_BOARD);
}

/* How many cells deep the board reaches in from its edge. */
static size_t depth_of(const struct ui_grid *grid)
{
    size_t depth = 0;
    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 0; col < grid->cols; col++) {
            size_t from_top = MIN(row + 1, grid->rows - row),
                   from_side = MIN(col + 1, grid->cols - col);
            if (is_on_board(grid, row * grid->cols + col))
                depth = MAX(depth, MIN(from_top, from_side));
        }
    }
    return depth;
}

struct rect grid_layout_hollow(const struct grid_layout *layout)
{
    if (!layout->grid->ground || layout->rows.block > 0 || layout->cols.block > 0)
        return (struct rect){0};
    int depth = (int)depth_of(layout->grid);
    return rect_inset(layout->board, depth * layout->pitch_x + (layout->look == LOOK_POINTS),
                      depth * layout->pitch_y + layout->has_half_rows);
}
