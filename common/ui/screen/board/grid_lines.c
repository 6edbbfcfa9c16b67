#include "ui/screen/board/grid_lines.h"

#include <uchar.h>

#include "ui/screen/paint/widget.h"

/* 0 for the first line, 2 for the last and 1 for any between. */
static int line_kind(int at, int length)
{
    return (at > 0) + (at == length - 1);
}

static void paint_rules(struct canvas *canvas, const struct grid_layout *layout)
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
static bool has_won(const struct grid_layout *layout, int row, int col)
{
    const struct ui_grid *grid = layout->grid;
    return row >= 0 && row < (int)grid->rows && col >= 0 && col < (int)grid->cols &&
           (grid->marks[grid_layout_cell(layout, (size_t)row, (size_t)col)] & UI_MARK_WIN);
}

/* Heavy lines round the winning cells, which leave the marks in them as they are. */
static void paint_winning_rules(struct canvas *canvas, const struct grid_layout *layout)
{
    /* By the winning cells at a crossing: top left, top right, bottom left, bottom right. */
    static const char32_t crossings[] = U" ┛┗┻┓┫╋╋┏╋┣╋┳╋╋╋";
    const struct style style = STYLE_ON_TABLE(TONE_GOLD);
    const struct ui_grid *grid = layout->grid;
    for (int row = 0; row <= (int)grid->rows; row++) {
        for (int col = 0; col <= (int)grid->cols; col++) {
            int x = layout->board.x + col * layout->pitch_x;
            int y = layout->board.y + row * layout->pitch_y;
            bool here = has_won(layout, row, col), left = has_won(layout, row, col - 1);
            bool above = has_won(layout, row - 1, col);
            int around = has_won(layout, row - 1, col - 1) + 2 * above + 4 * left + 8 * here;
            if (here || above)
                canvas_fill(canvas, (struct rect){x, y, layout->pitch_x, 1}, U'━', style);
            if (here || left)
                canvas_fill(canvas, (struct rect){x, y, 1, layout->pitch_y}, U'┃', style);
            if (around)
                canvas_put(canvas, x, y, (int32_t)crossings[around], style);
        }
    }
}

static void paint_dividers(struct canvas *canvas, const struct grid_layout *layout)
{
    const struct style style = STYLE_ON_TABLE(TONE_CHALK);
    struct rect board = layout->board;
    for (size_t row = 0; row < layout->rows.count; row++) {
        bool across = ui_axis_divides_at(layout->rows, row);
        int y = grid_layout_area(layout, row, 0).y - 1;
        if (across)
            canvas_fill(canvas, (struct rect){board.x, y, board.width, 1}, U'═', style);
        for (size_t col = 0; col < layout->cols.count; col++) {
            if (!ui_axis_divides_at(layout->cols, col))
                continue;
            int x = grid_layout_area(layout, row, col).x - 1;
            if (row == 0)
                canvas_fill(canvas, (struct rect){x, board.y, 1, board.height}, U'║', style);
            if (across)
                canvas_put(canvas, x, y, U'╬', style);
        }
    }
}

static void paint_labels(struct frame *frame, const struct grid_layout *layout)
{
    const struct style style = STYLE_ON_TABLE(TONE_LABEL);
    const struct ui_grid *grid = layout->grid;
    for (size_t col = 0; col < grid->cols; col++) {
        struct rect area = grid_layout_area(layout, 0, col);
        widget_centered(frame,
                        (struct rect){area.x, layout->board.y - layout->label_rows, area.width, 1},
                        grid->col_labels[ui_axis_index(layout->cols, col)], style);
    }
    for (size_t row = 0; row < grid->rows; row++) {
        struct rect area = grid_layout_area(layout, row, 0);
        struct rect box = {layout->whole.x, area.y + (area.height - 1) / 2, layout->label_cols - 1,
                           1};
        widget_text_right(frame, &box, grid->row_labels[ui_axis_index(layout->rows, row)], style);
    }
    widget_centered(frame, (struct rect){layout->board.x, layout->whole.y, layout->board.width, 1},
                    grid->label, STYLE(TONE_CHALK, TONE_TABLE, ATTRIBUTE_BOLD));
}

void grid_lines_paint(struct frame *frame, const struct grid_layout *layout)
{
    if (layout->look == LOOK_RULED)
        paint_rules(&frame->canvas, layout);
    paint_dividers(&frame->canvas, layout);
    if (layout->look == LOOK_RULED)
        paint_winning_rules(&frame->canvas, layout);
    paint_labels(frame, layout);
}
