#include "ui/screen/board/grid.h"

#include <uchar.h>

#include "base/text.h"
#include "ui/room/pick.h"
#include "ui/screen/board/big_piece.h"
#include "ui/screen/board/square.h"
#include "ui/screen/paint/widget.h"

enum {
    LARGEST_RULED_ROWS = 11,
    LARGEST_TILE_ROWS = 5,
    CELLS_IN_ZONE = UI_VIEW_MAX_SPAN * UI_VIEW_MAX_SPAN
};

struct layout {
    const struct tabletop *top;
    const struct ui_grid *grid;
    size_t zone;
    enum square_look look;
    int pitch_x, pitch_y; /* from one cell to the next */
    bool has_half_rows;
    int label_cols, label_rows; /* with no row, the columns' labels stand in the top line */
    struct rect board;          /* without the labels */
};

static int widest_symbol(const struct ui_view *view)
{
    size_t widest = 1;
    for (size_t i = 0; i < view->symbol_count; i++)
        widest = MAX(widest, strlen(view->legend[i].text));
    return (int)widest;
}

/* Tries a pitch; the board is placed if it fits. */
static bool fits(struct layout *layout, struct rect area, int pitch_x, int pitch_y)
{
    bool ruled = layout->look == SQUARE_RULED;
    int cols = (int)layout->grid->cols * pitch_x + (layout->look != SQUARE_TILE);
    int rows = (int)layout->grid->rows * pitch_y + (ruled || layout->has_half_rows);
    bool can_spare_row = ruled && layout->grid->pick != UI_PICK_COLUMN;
    if (cols + layout->label_cols > area.width ||
        rows + (can_spare_row ? 0 : layout->label_rows) > area.height)
        return false;
    layout->label_rows = MIN(layout->label_rows, area.height - rows);
    layout->pitch_x = pitch_x;
    layout->pitch_y = pitch_y;
    layout->board = rect_centered(area, cols + layout->label_cols, rows + layout->label_rows);
    rect_take_left(&layout->board, layout->label_cols);
    rect_take_top(&layout->board, layout->label_rows);
    return true;
}

static bool fit_tiles(struct layout *layout, struct rect area, const struct canvas *canvas)
{
    int extra = widest_symbol(layout->top->view) - 1;
    layout->look = SQUARE_TILE;
    for (int rows = LARGEST_TILE_ROWS; rows > 0; rows--) {
        layout->has_half_rows = rows == 2 && canvas->unicode && canvas->color;
        if (fits(layout, area, 2 * rows + 1 + extra, rows))
            return true;
    }
    return false;
}

static bool fit_ruled(struct layout *layout, struct rect area)
{
    int extra = widest_symbol(layout->top->view) - 1;
    layout->look = SQUARE_RULED;
    for (int rows = LARGEST_RULED_ROWS; rows > 0; rows--)
        if (fits(layout, area, 2 * rows + 2 + extra, rows + 1))
            return true;
    return false;
}

static bool lay_out(struct layout *layout, const struct frame *frame, struct rect area,
                    const struct tabletop *top, size_t zone)
{
    const struct ui_grid *grid = top->view->zones[zone].grid;
    *layout = (struct layout){
        .top = top, .grid = grid, .zone = zone, .label_rows = *grid->col_labels[0] != '\0'};
    for (size_t row = 0; row < grid->rows; row++)
        if (*grid->row_labels[row])
            layout->label_cols = MAX(layout->label_cols, (int)strlen(grid->row_labels[row]) + 1);
    bool tiled = grid->ground || (frame->canvas.color && grid->style == UI_STYLE_CHECKERED);
    if (tiled ? fit_tiles(layout, area, &frame->canvas) : fit_ruled(layout, area))
        return true;
    layout->look = SQUARE_POINT;
    return fits(layout, area, widest_symbol(top->view) + 1, 1);
}

int grid_rows(const struct frame *frame, struct rect area, const struct tabletop *top, size_t zone)
{
    struct layout layout;
    if (!lay_out(&layout, frame, area, top, zone))
        return MAX(area.height, 0) + 1;
    return layout.board.height + layout.label_rows;
}

static struct rect area_of(const struct layout *layout, size_t row, size_t col)
{
    struct rect area = {layout->board.x + (int)col * layout->pitch_x,
                        layout->board.y + (int)row * layout->pitch_y, layout->pitch_x,
                        layout->pitch_y};
    rect_take_left(&area, layout->look == SQUARE_RULED);
    rect_take_top(&area, layout->look == SQUARE_RULED || layout->has_half_rows);
    area.width += layout->look == SQUARE_POINT;
    return area;
}

/* 0 for the first line, 2 for the last and 1 for any between. */
static int line_kind(int at, int length)
{
    return (at > 0) + (at == length - 1);
}

static void paint_rules(struct canvas *canvas, const struct layout *layout)
{
    static const char32_t crossings[3][4] = {U"╭┬╮", U"├┼┤", U"╰┴╯"};
    const struct style style = STYLE_ON_TABLE(TONE_RULE);
    struct rect board = layout->board;
    for (int x = 0; x < board.width; x += layout->pitch_x)
        canvas_fill(canvas, (struct rect){board.x + x, board.y, 1, board.height}, U'│', style);
    for (int y = 0; y < board.height; y += layout->pitch_y) {
        canvas_fill(canvas, (struct rect){board.x, board.y + y, board.width, 1}, U'─', style);
        for (int x = 0; x < board.width; x += layout->pitch_x)
            canvas_put(canvas, board.x + x, board.y + y,
                       (int32_t)crossings[line_kind(y, board.height)][line_kind(x, board.width)],
                       style);
    }
}

/* False off the board. */
static bool has_won(const struct ui_grid *grid, int row, int col)
{
    return row >= 0 && row < (int)grid->rows && col >= 0 && col < (int)grid->cols &&
           (grid->marks[(size_t)row * grid->cols + (size_t)col] & UI_MARK_WIN);
}

/* Heavy lines round the winning cells, which leave the marks in them as they are. */
static void paint_winning_rules(struct canvas *canvas, const struct layout *layout)
{
    /* By the winning cells at a crossing: top left, top right, bottom left, bottom right. */
    static const char32_t crossings[] = U" ┛┗┻┓┫╋╋┏╋┣╋┳╋╋╋";
    const struct style style = STYLE_ON_TABLE(TONE_GOLD);
    const struct ui_grid *grid = layout->grid;
    for (int row = 0; row <= (int)grid->rows; row++) {
        for (int col = 0; col <= (int)grid->cols; col++) {
            int x = layout->board.x + col * layout->pitch_x;
            int y = layout->board.y + row * layout->pitch_y;
            bool here = has_won(grid, row, col), left = has_won(grid, row, col - 1);
            bool above = has_won(grid, row - 1, col);
            int around = has_won(grid, row - 1, col - 1) + 2 * above + 4 * left + 8 * here;
            if (here || above)
                canvas_fill(canvas, (struct rect){x, y, layout->pitch_x, 1}, U'━', style);
            if (here || left)
                canvas_fill(canvas, (struct rect){x, y, 1, layout->pitch_y}, U'┃', style);
            if (around)
                canvas_put(canvas, x, y, (int32_t)crossings[around], style);
        }
    }
}

static void paint_labels(struct frame *frame, const struct layout *layout)
{
    const struct style style = STYLE_ON_TABLE(TONE_LABEL);
    const struct ui_grid *grid = layout->grid;
    for (size_t col = 0; col < grid->cols; col++) {
        struct rect area = area_of(layout, 0, col);
        widget_centered(frame,
                        (struct rect){area.x, layout->board.y - layout->label_rows, area.width, 1},
                        grid->col_labels[col], style);
    }
    for (size_t row = 0; row < grid->rows; row++) {
        struct rect area = area_of(layout, row, 0);
        struct rect box = {layout->board.x - layout->label_cols, area.y + (area.height - 1) / 2,
                           layout->label_cols - 1, 1};
        widget_text_right(frame, &box, grid->row_labels[row], style);
    }
}

/* What a click must hit: the cell with its share of the lines, or the whole column. */
static struct rect reach_of(const struct layout *layout, struct rect area)
{
    area.x += layout->look == SQUARE_POINT;
    area.width = layout->pitch_x;
    area.height = layout->pitch_y;
    if (layout->grid->pick == UI_PICK_COLUMN) {
        area.y = layout->board.y - layout->label_rows;
        area.height = layout->board.height + layout->label_rows;
    }
    return area;
}

/* Of the words that a cell stands for, the first that may be picked, or else its first. */
static bool find_word(struct frame *frame, const struct ui_grid *grid, size_t cell,
                      char word[UI_VIEW_WORD_SIZE])
{
    for (size_t nth = 0; ui_view_cell_word(grid, cell, nth, word); nth++)
        if (frame_claim_word(frame, word))
            return true;
    ui_view_cell_word(grid, cell, 0, word);
    return false;
}

static enum rank rank_of(const struct frame *frame, const struct layout *layout, size_t cell,
                         bool allowed)
{
    const struct ui_grid *grid = layout->grid;
    bool central = cell % grid->cols == grid->cols / 2 &&
                   (grid->pick == UI_PICK_COLUMN || cell / grid->cols == grid->rows / 2);
    /* Between moves the cursor stays where it is; within one it goes where the move can. */
    bool free_to_rest = grid->pick != UI_PICK_SPOT && !*frame->viewpoint->picked;
    if (!allowed && !free_to_rest)
        return RANK_PLAIN;
    return central ? RANK_CENTRAL : RANK_PLAYABLE;
}

static void point_at_column(struct frame *frame, const struct layout *layout, size_t col)
{
    struct rect area = area_of(layout, 0, col);
    struct rect label = {area.x, layout->board.y - 1, area.width, layout->label_rows};
    const struct style style = STYLE_SOLID(TONE_BLACK, TONE_GOLD);
    canvas_fill(&frame->canvas, label, ' ', style);
    widget_centered(
        frame, label,
        frame_format(frame, area.width > 3 ? "▼%s▼" : "%s", layout->grid->col_labels[col]), style);
}

static void make_target(struct frame *frame, const struct layout *layout, struct square *square)
{
    const struct ui_grid *grid = layout->grid;
    const char *picked = frame->viewpoint->picked;
    char word[UI_VIEW_WORD_SIZE];
    bool allowed = find_word(frame, grid, square->cell, word);
    if (!*word || (grid->pick == UI_PICK_COLUMN && square->cell >= grid->cols))
        return;
    struct target target = {.area = reach_of(layout, square->area),
                            .kind = TARGET_CELL,
                            .rank = rank_of(frame, layout, square->cell, allowed),
                            .index = (int)(layout->zone * CELLS_IN_ZONE + square->cell)};
    square->focused = frame_add_target(frame, target, word);
    square->picked = pick_move_has(picked, word);
    square->hinted = pick_move_has(layout->top->hint, word);
    square->offered = allowed && (*picked || grid->pick == UI_PICK_SPOT);
    if (square->focused && grid->pick == UI_PICK_COLUMN) {
        point_at_column(frame, layout, square->cell);
        square->focused = false;
    }
}

static int hottest(const struct layout *layout)
{
    int most = 1;
    for (size_t i = 0; layout->top->heat && i < layout->grid->rows * layout->grid->cols; i++)
        most = MAX(most, layout->top->heat[i]);
    return most;
}

static void paint_row(struct frame *frame, const struct layout *layout, size_t row, int most_heat)
{
    const struct ui_grid *grid = layout->grid;
    struct square squares[UI_VIEW_MAX_SPAN];
    for (size_t col = 0; col < grid->cols; col++) {
        size_t cell = row * grid->cols + col;
        squares[col] = (struct square){
            .top = layout->top,
            .grid = grid,
            .cell = cell,
            .look = layout->look,
            .area = area_of(layout, row, col),
            .has_half_rows = layout->has_half_rows,
            .heat = layout->top->heat ? layout->top->heat[cell] * 100 / most_heat : 0,
        };
        if (layout->top->playable)
            make_target(frame, layout, &squares[col]);
        square_paint(frame, &squares[col]);
    }
    /* Points share their flanks, and the cursor's must be the ones that show. */
    for (int focused = 0; focused <= 1; focused++)
        for (size_t col = 0; col < grid->cols; col++)
            if (squares[col].focused == focused)
                square_paint_frame(frame, &squares[col]);
}

void grid_paint(struct frame *frame, struct rect area, const struct tabletop *top, size_t zone)
{
    struct layout layout;
    if (!lay_out(&layout, frame, area, top, zone))
        return;
    if (layout.look == SQUARE_RULED) {
        paint_rules(&frame->canvas, &layout);
        paint_winning_rules(&frame->canvas, &layout);
    }
    paint_labels(frame, &layout);
    int most_heat = hottest(&layout);
    for (size_t row = 0; row < layout.grid->rows; row++)
        paint_row(frame, &layout, row, most_heat);
}
