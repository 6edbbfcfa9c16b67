#include "ui/screen/board/table.h"

#include "base/text.h"
#include "ui/room/pick.h"
#include "ui/screen/paint/widget.h"

enum { MARKER_COLS = 1, WIDE_GAP = 2, READABLE_COLS = 8 };

struct columns {
    size_t count;
    int widths[UI_VIEW_MAX_COLUMNS];
    int gap;
    const struct cast *cast; /* if there is room to name the players */
};

static int cell_width(const struct ui_table_row *row, size_t col, const struct cast *cast)
{
    const struct cast_role *role = col == 0 ? cast_find(cast, row->side) : NULL;
    return (int)(text_width(row->cells[col]) + (role ? 1 + text_width(role->player) : 0));
}

static struct columns measure(const struct ui_table *table, const struct cast *cast, int gap)
{
    struct columns columns = {.count = table->cols, .gap = gap, .cast = cast};
    for (size_t col = 0; col < table->cols; col++) {
        columns.widths[col] = cell_width(&table->heads, col, NULL);
        for (size_t i = 0; i < table->count; i++)
            columns.widths[col] = MAX(columns.widths[col], cell_width(&table->rows[i], col, cast));
    }
    return columns;
}

static int total_width(const struct columns *columns)
{
    int width = MARKER_COLS - columns->gap;
    for (size_t col = 0; col < columns->count; col++)
        width += columns->widths[col] + columns->gap;
    return width;
}

/* Cuts the widest columns, but none below `least`. Returns whether they then fit. */
static bool squeeze(struct columns *columns, int width, int least)
{
    while (total_width(columns) > width) {
        int *widest = &columns->widths[0];
        for (size_t col = 1; col < columns->count; col++)
            if (columns->widths[col] >= *widest)
                widest = &columns->widths[col];
        if (*widest <= least)
            return false;
        --*widest;
    }
    return true;
}

static struct columns lay_out(const struct ui_table *table, const struct cast *cast, int width)
{
    const struct columns roomier[] = {measure(table, cast, WIDE_GAP), measure(table, cast, 1),
                                      measure(table, NULL, WIDE_GAP)};
    for (size_t i = 0; i < COUNT_OF(roomier); i++)
        if (total_width(&roomier[i]) <= width)
            return roomier[i];
    struct columns columns = measure(table, NULL, 1);
    squeeze(&columns, width, 1);
    return columns;
}

int table_rows(const struct ui_table *table)
{
    return (*table->label != '\0') + 1 + (int)table->count;
}

bool table_fits(const struct ui_table *table, int width)
{
    struct columns columns = measure(table, NULL, 1);
    return squeeze(&columns, width, READABLE_COLS);
}

static void paint_cells(struct frame *frame, struct rect area, const struct columns *columns,
                        const struct ui_table_row *row, struct style style)
{
    const struct cast_role *role = cast_find(columns->cast, row->side);
    struct style first = style, quiet = style;
    if (style.paper == TONE_TABLE && row->color) {
        first.ink = theme_shades(row->color).bright;
        quiet.ink = TONE_LABEL;
    }
    for (size_t col = 0; col < columns->count; col++) {
        struct rect cell = rect_take_left(&area, columns->widths[col]);
        widget_text(frame, &cell, row->cells[col], col == 0 ? first : style);
        if (col == 0 && role)
            widget_text(frame, &cell, frame_format(frame, " %s", role->player), quiet);
        rect_take_left(&area, columns->gap);
    }
}

static void paint_row(struct frame *frame, struct rect area, const struct tabletop *top,
                      const struct columns *columns, const struct ui_table_row *row)
{
    bool pickable = top->playable && *row->word;
    bool allowed = pickable && frame_allows_word(frame, row->word);
    struct target target = {
        .area = area, .kind = TARGET_ITEM, .rank = allowed ? RANK_REMEMBERED : RANK_NEVER};
    bool focused = pickable && frame_add_target(frame, target, row->word);
    struct style style = focused ? STYLE_SOLID(TONE_WHITE, TONE_FOCUS) : STYLE_ON_TABLE(TONE_CHALK);
    canvas_fill(&frame->canvas, area, ' ', style);
    struct rect marker = rect_take_left(&area, MARKER_COLS);
    if (focused || allowed)
        widget_text(frame, &marker,
                    focused                               ? "▸"
                    : pick_move_has(top->hint, row->word) ? "?"
                                                          : "•",
                    focused ? style : STYLE_ON_TABLE(TONE_GO));
    paint_cells(frame, area, columns, row, style);
}

void table_paint(struct frame *frame, struct rect area, const struct tabletop *top,
                 const struct ui_table *table)
{
    struct columns columns = lay_out(table, top->cast, area.width);
    if (*table->label)
        widget_centered(frame, rect_take_top(&area, 1), table->label,
                        STYLE(TONE_CHALK, TONE_TABLE, ATTRIBUTE_BOLD));
    area = rect_centered(area, total_width(&columns), area.height);
    struct rect heads = rect_take_top(&area, 1);
    rect_take_left(&heads, MARKER_COLS);
    paint_cells(frame, heads, &columns, &table->heads,
                STYLE(TONE_LABEL, TONE_TABLE, ATTRIBUTE_UNDERLINE));
    for (size_t i = 0; i < table->count; i++)
        paint_row(frame, rect_take_top(&area, 1), top, &columns, &table->rows[i]);
}
