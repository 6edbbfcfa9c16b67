#include "ui/line/picture.h"

#include <stdio.h>

#include "ui/room/phrase.h"

enum { CELL_COLS = 2, HEAT_COLS = 3, LINES_AROUND_BOARD = 4 };

/* How one grid is laid out. */
struct layout {
    const struct scrollback *scrollback;
    const struct ui_view *view;
    const struct ui_grid *grid;
    const uint8_t *heat;
    bool ruled, numbers;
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

static void add_painted(const struct scrollback *scrollback, const char *text, int cols,
                        enum ui_color color, bool bold, struct buf *line)
{
    bool plain = color == UI_COLOR_NONE && !bold;
    if (!plain)
        scrollback_paint(scrollback, color, bold, line);
    buf_add_text(line, text);
    if (!plain)
        scrollback_paint(scrollback, UI_COLOR_NONE, false, line);
    buf_printf(line, "%*s", MAX(cols - (int)strlen(text), 0), "");
}

static void add_cell(const struct layout *layout, size_t cell, struct buf *line)
{
    const struct ui_grid *grid = layout->grid;
    char text[UI_WORD_SIZE] = "";
    struct ui_symbol symbol = {0};
    bool taken = grid->cells[cell] != UI_VIEW_EMPTY;
    if (layout->heat) {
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
    add_painted(layout->scrollback, text, layout->cell_cols, symbol.color,
                taken && grid->marks[cell] != 0, line);
}

static void print_rule(struct scrollback *scrollback, const struct layout *layout)
{
    if (!layout->ruled)
        return;
    struct buf line = {0};
    buf_printf(&line, "%*s+", layout->margin_cols, "");
    for (size_t col = 0; col < layout->grid->cols; col++)
        buf_printf(&line, "%.*s+", layout->cell_cols, "---");
    scrollback_print_buf(scrollback, &line);
}

static void print_cells(struct scrollback *scrollback, const struct layout *layout, size_t row)
{
    const char *between = layout->ruled ? "|" : " ";
    struct buf line = {0};
    if (layout->margin_cols > 0)
        buf_printf(&line, "%*s ", layout->margin_cols - 1, layout->grid->row_labels[row]);
    buf_add_text(&line, between);
    for (size_t col = 0; col < layout->grid->cols; col++) {
        add_cell(layout, row * layout->grid->cols + col, &line);
        buf_add_text(&line, between);
    }
    scrollback_print_buf(scrollback, &line);
}

static void print_col_labels(struct scrollback *scrollback, const struct layout *layout)
{
    if (layout->numbers || !*layout->grid->col_labels[0])
        return;
    struct buf line = {0};
    buf_printf(&line, "%*s", layout->margin_cols, "");
    for (size_t col = 0; col < layout->grid->cols; col++)
        buf_printf(&line, " %-*s", layout->cell_cols, layout->grid->col_labels[col]);
    scrollback_print_buf(scrollback, &line);
}

static void print_grid(struct scrollback *scrollback, const struct picture *picture,
                       const struct ui_grid *grid)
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
        .heat = heat,
        .ruled = numbers || (grid->style != UI_STYLE_PLAIN && !too_high),
        .numbers = numbers,
        .cell_cols = heat ? HEAT_COLS : CELL_COLS,
        .margin_cols = numbers || !*grid->row_labels[0] ? 0 : UI_VIEW_AXIS_SIZE,
    };
    print_col_labels(scrollback, &layout);
    print_rule(scrollback, &layout);
    for (size_t row = 0; row < grid->rows; row++) {
        print_cells(scrollback, &layout, row);
        print_rule(scrollback, &layout);
    }
}

static void print_row(struct scrollback *scrollback, const struct ui_row *row, bool covered)
{
    struct buf line = {0};
    size_t cols = strlen(row->label) + 1;
    buf_printf(&line, "%s:%s", row->label, covered ? " (covered)" : row->count ? "" : " (empty)");
    for (size_t i = 0; i < row->count && !covered; i++) {
        const struct ui_item *item = &row->items[i];
        const char *text = *item->text ? item->text : "##";
        cols += strlen(text) + 1;
        if (cols > scrollback_width(scrollback)) {
            scrollback_print_buf(scrollback, &line);
            cols = strlen(text) + 1;
        }
        buf_add_char(&line, ' ');
        add_painted(scrollback, text, 0, item->color, false, &line);
    }
    scrollback_print_buf(scrollback, &line);
}

static void print_values(struct scrollback *scrollback, const struct ui_view *view)
{
    struct buf line = {0};
    for (size_t i = 0; i < view->value_count; i++)
        buf_printf(&line, "%s%s: %s", i > 0 ? "   " : "", view->values[i].name,
                   view->values[i].text);
    if (line.len > 0)
        scrollback_wrap(scrollback, buf_text(&line), UI_COLOR_NONE, 0);
    buf_free(&line);
}

void picture_print(struct scrollback *scrollback, const struct picture *picture)
{
    const struct ui_view *view = picture->view;
    if (!view) {
        scrollback_print(scrollback, "(This position cannot be drawn.)");
        return;
    }
    for (const struct ui_zone *zone = view->zones; zone < view->zones + view->zone_count; zone++) {
        if (zone->grid)
            print_grid(scrollback, picture, zone->grid);
        else
            print_row(scrollback, zone->row, picture->covered && zone->row->secret);
    }
    if (picture->heat)
        return;
    print_values(scrollback, view);
    for (size_t i = 0; i < view->note_count; i++)
        scrollback_wrap(scrollback, view->notes[i], UI_COLOR_NONE, 2);
}
