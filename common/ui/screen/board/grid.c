#include "ui/screen/board/grid.h"

#include "ui/room/pick.h"
#include "ui/screen/board/grid_lines.h"
#include "ui/screen/board/square.h"
#include "ui/screen/paint/widget.h"

enum { CELLS_IN_GRID = UI_VIEW_MAX_SPAN * UI_VIEW_MAX_SPAN };

/* One grid, while it is being painted. */
struct painting {
    const struct tabletop *top;
    const struct grid_layout *layout;
    size_t number;
    int most_heat;
    bool marks_free_cells;
    const struct ui_spot *in_focus;
};

/* What a click must hit: the cell with its share of the lines, or the whole column. */
static struct rect reach_of(const struct grid_layout *layout, struct rect area)
{
    area.x += layout->look == LOOK_POINTS;
    area.width = layout->pitch_x;
    area.height = layout->pitch_y;
    if (layout->grid->pick == UI_PICK_COLUMN) {
        area.y = layout->board.y - layout->label_rows;
        area.height = layout->board.height + layout->label_rows;
    }
    return area;
}

/* Of the words that a cell stands for, the first that may be picked, or else its first. */
static bool find_word(const struct frame *frame, const struct ui_grid *grid, size_t cell,
                      char word[UI_VIEW_WORD_SIZE])
{
    for (size_t nth = 0; ui_view_cell_word(grid, cell, nth, word); nth++)
        if (frame_allows_word(frame, word))
            return true;
    ui_view_cell_word(grid, cell, 0, word);
    return false;
}

/* Where any free cell will do, marking them all would say nothing. */
static bool bars_a_free_cell(const struct frame *frame, const struct ui_grid *grid)
{
    char word[UI_VIEW_WORD_SIZE];
    for (size_t cell = 0; grid->pick == UI_PICK_CELL && cell < grid->rows * grid->cols; cell++)
        if (grid->cells[cell] == UI_VIEW_EMPTY && !find_word(frame, grid, cell, word))
            return true;
    return false;
}

static enum rank rank_of(const struct frame *frame, const struct square *square, bool allowed)
{
    const struct ui_grid *grid = square->layout->grid;
    bool central = square->cell % grid->cols == grid->cols / 2 &&
                   (grid->pick == UI_PICK_COLUMN || square->cell / grid->cols == grid->rows / 2);
    /* Between moves the cursor stays where it is; within one it goes where the move can. */
    bool free_to_rest = grid->pick != UI_PICK_SPOT && !*frame->viewpoint->picked;
    if (!allowed && !free_to_rest)
        return square->spot && *square->spot->name ? RANK_NEVER : RANK_PLAIN;
    return central ? RANK_CENTRAL : RANK_PLAYABLE;
}

static void point_at_column(struct frame *frame, const struct square *square, const char *word)
{
    const struct grid_layout *layout = square->layout;
    struct rect label = {square->area.x, layout->board.y - 1, square->area.width,
                         layout->label_rows};
    const struct style style = STYLE_SOLID(TONE_BLACK, TONE_GOLD);
    canvas_fill(&frame->canvas, label, ' ', style);
    widget_centered(frame, label, frame_format(frame, label.width > 3 ? "▼%s▼" : "%s", word),
                    style);
}

static void point_out(struct frame *frame, struct painting *painting, struct square *square)
{
    const struct ui_grid *grid = painting->layout->grid;
    const char *picked = frame->viewpoint->picked;
    char word[UI_VIEW_WORD_SIZE];
    bool allowed = find_word(frame, grid, square->cell, word);
    if (!*word || (grid->pick == UI_PICK_COLUMN && square->cell >= grid->cols))
        return;
    square->hinted = pick_move_has(painting->top->hint, word);
    if (!painting->top->playable)
        return;
    struct target target = {.area = reach_of(painting->layout, square->area),
                            .kind = TARGET_CELL,
                            .rank = rank_of(frame, square, allowed),
                            .index = (int)(painting->number * CELLS_IN_GRID + square->cell)};
    square->focused = frame_add_target(frame, target, word);
    if (square->focused)
        painting->in_focus = square->spot;
    /* A table's row in focus shows which spot it is about. */
    square->focused |=
        square->spot && frame_has_focus(frame, (struct target){.kind = TARGET_ITEM}, word);
    square->picked = pick_move_has(picked, word);
    square->offered =
        allowed && (*picked || grid->pick == UI_PICK_SPOT ||
                    (painting->marks_free_cells && grid->cells[square->cell] == UI_VIEW_EMPTY));
    if (square->focused && grid->pick == UI_PICK_COLUMN) {
        point_at_column(frame, square, word);
        square->focused = false;
    }
}

static int hottest(const uint8_t *heat, const struct ui_grid *grid)
{
    int most = 1;
    for (size_t i = 0; heat && i < grid->rows * grid->cols; i++)
        most = MAX(most, heat[i]);
    return most;
}

static void paint_row(struct frame *frame, struct painting *painting, size_t row)
{
    const struct grid_layout *layout = painting->layout;
    const struct tabletop *top = painting->top;
    size_t cols = layout->grid->cols;
    struct square squares[UI_VIEW_MAX_SPAN];
    for (size_t col = 0; col < cols; col++) {
        size_t cell = grid_layout_cell(layout, row, col);
        squares[col] = (struct square){
            .top = top,
            .layout = layout,
            .cell = cell,
            .spot = ui_grid_spot(layout->grid, cell),
            .area = grid_layout_area(layout, row, col),
            .heat = top->heat ? top->heat[cell] * 100 / painting->most_heat : 0,
        };
        point_out(frame, painting, &squares[col]);
        square_paint(frame, &squares[col]);
    }
    /* Points share their flanks, and the cursor's must be the ones that show. */
    for (int focused = 0; focused <= 1; focused++)
        for (size_t col = 0; col < cols; col++)
            if (squares[col].focused == focused)
                square_paint_frame(frame, &squares[col]);
}

const struct ui_spot *grid_paint(struct frame *frame, const struct tabletop *top,
                                 const struct grid_layout *layout, size_t number)
{
    const struct ui_grid *grid = layout->grid;
    grid_lines_paint(frame, layout);
    if (grid->secret && top->covered) {
        canvas_fill(&frame->canvas, layout->board, U'░', STYLE(TONE_BAR_TEXT, TONE_CARD_BACK, 0));
        return NULL;
    }
    struct painting painting = {.top = top,
                                .layout = layout,
                                .number = number,
                                .most_heat = hottest(top->heat, grid),
                                .marks_free_cells = bars_a_free_cell(frame, grid)};
    for (size_t row = 0; row < grid->rows; row++)
        paint_row(frame, &painting, row);
    return painting.in_focus;
}
