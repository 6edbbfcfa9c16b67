#include "ui/line/picture_grid.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/room/phrase.h"

enum { CELL_COLS = 2, HEAT_COLS = 3, LINES_AROUND_BOARD = 4 };

struct layout {
    const struct scrollback *scrollback;
    const struct ui_view *view;
    const struct ui_grid *grid;
    struct ui_axis rows, cols;
    const uint8_t *heat;
    bool ruled, numbers, covered;
    int cell_cols, margin_cols;
};

static enum ui_color heat_color(int percent)
{
    enum { WARM = 25, HOT = 50, BURNING = 75 };
    return percent >= BURNING ? UI_COLOR_RED
           : percent >= HOT   ? UI_COLOR_YELLOW
           : percent >= WARM  ? UI_COLOR_CYAN
                              : UI_COLOR_BLUE;
}

static void add_cell(const struct layout *layout, size_t cell, struct buf *line)
{
    const struct ui_grid *grid = layout->grid;
    char text[UI_WORD_SIZE] = "";
    struct ui_symbol symbol = {0};
    bool taken = grid->cells[cell] != UI_VIEW_EMPTY;
    if (layout->covered) {
        text[0] = '?';
        taken = false;
    } else if (layout->heat) {
        snprintf(text, sizeof text, "%*d", HEAT_COLS, layout->heat[cell]);
        symbol.color = heat_color(layout->heat[cell]);
    } else if (taken || (grid->ground && grid->ground[cell] != UI_VIEW_EMPTY)) {
        symbol = ui_view_symbol(layout->view, (taken ? grid->cells : grid->ground)[cell]);
        snprintf(text, sizeof text, "%s", symbol.text);
    } else if (layout->numbers) {
        snprintf(text, sizeof text, "%zu", cell + 1);
    } else if (!layout->ruled) {
        text[0] = UI_VIEW_EMPTY;
    }
    scrollback_add(layout->scrollback, text, layout->cell_cols, symbol.color,
                   taken && grid->marks[cell] != 0, line);
}

/* What stands left of a column: a divider, or else `usual`. */
static char edge_at(const struct layout *layout, size_t col, char usual)
{
    return (char)(!ui_axis_divides_at(layout->cols, col) ? usual : layout->ruled ? 'H' : '|');
}

/* The line above a row, where there is one. */
static void add_rule(const struct layout *layout, size_t row, struct buf *out)
{
    bool divides = row < layout->rows.count && ui_axis_divides_at(layout->rows, row);
    if (!layout->ruled && !divides)
        return;
    buf_printf(out, "%*s+", layout->margin_cols, "");
    for (size_t col = 0; col < layout->cols.count; col++)
        buf_printf(out, "%.*s+", layout->cell_cols, divides ? "===" : "---");
    buf_add_char(out, '\n');
}

static void add_cells(const struct layout *layout, size_t position, struct buf *out)
{
    char between = layout->ruled ? '|' : ' ';
    size_t row = ui_axis_index(layout->rows, position);
    if (layout->margin_cols > 0)
        buf_printf(out, "%*s ", layout->margin_cols - 1, layout->grid->row_labels[row]);
    for (size_t col = 0; col < layout->cols.count; col++) {
        buf_add_char(out, edge_at(layout, col, between));
        add_cell(layout, row * layout->cols.count + ui_axis_index(layout->cols, col), out);
    }
    buf_printf(out, "%c\n", between);
}

static void add_col_labels(const struct layout *layout, struct buf *out)
{
    if (layout->numbers || !*layout->grid->col_labels[0])
        return;
    buf_printf(out, "%*s", layout->margin_cols, "");
    for (size_t col = 0; col < layout->cols.count; col++)
        buf_printf(out, " %-*s", layout->cell_cols,
                   layout->grid->col_labels[ui_axis_index(layout->cols, col)]);
    buf_add_text(out, " \n");
}

size_t picture_grid_write(const struct scrollback *scrollback, const struct picture *picture,
                          const struct ui_grid *grid, struct buf *out)
{
    const uint8_t *heat = grid == ui_view_grid(picture->view) ? picture->heat : NULL;
    bool numbers = !heat && phrase_numbers_cells(grid);
    /* Rules double the height, so they go where the window is known to be too low for them. */
    bool too_high =
        scrollback->terminal.raw && 2 * grid->rows + LINES_AROUND_BOARD > scrollback->terminal.rows;
    struct layout layout = {
        .scrollback = scrollback,
        .view = picture->view,
        .grid = grid,
        .rows = ui_grid_rows(grid, picture->flipped),
        .cols = ui_grid_cols(grid, picture->flipped),
        .heat = heat,
        .ruled = numbers || (grid->style != UI_STYLE_PLAIN && !too_high),
        .numbers = numbers,
        .covered = grid->secret && picture->covered,
        .cell_cols = heat ? HEAT_COLS : CELL_COLS,
        .margin_cols = numbers || !*grid->row_labels[0] ? 0 : UI_VIEW_AXIS_SIZE,
    };
    int width = layout.margin_cols + (int)grid->cols * (layout.cell_cols + 1) + 1;
    if (*grid->label) {
        buf_printf(out, "%*s", layout.margin_cols + 1, "");
        scrollback_add(scrollback, grid->label, width - layout.margin_cols - 1, UI_COLOR_NONE, true,
                       out);
        buf_add_char(out, '\n');
    }
    add_col_labels(&layout, out);
    for (size_t row = 0; row <= grid->rows; row++) {
        add_rule(&layout, row, out);
        if (row < grid->rows)
            add_cells(&layout, row, out);
    }
    return (size_t)width;
}
