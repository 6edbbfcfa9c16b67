#include "core/wire/view_json.h"

#include "games/play.h"
#include "proto/json_write.h"

static void write_optional(struct buf *out, const char *key, const char *text)
{
    if (text && text[0])
        json_string(out, key, text);
}

void view_json_write_color(enum color color, struct buf *out)
{
    static const char *const names[] = {
        [COLOR_RED] = "red",       [COLOR_BLUE] = "blue",       [COLOR_GREEN] = "green",
        [COLOR_YELLOW] = "yellow", [COLOR_MAGENTA] = "magenta", [COLOR_CYAN] = "cyan",
        [COLOR_WHITE] = "white",   [COLOR_BLACK] = "black",
    };
    write_optional(out, "color", names[color]);
}

static void write_layer(const char *key, const struct view_grid *grid, const char *layer,
                        struct buf *out)
{
    json_array(out, key);
    for (size_t row = 0; row < grid->rows; row++)
        json_bytes(out, NULL, layer + row * grid->cols, grid->cols);
    json_end_array(out);
}

static void write_axis(const char *key, enum axis axis, size_t count, bool reversed,
                       struct buf *out)
{
    if (axis == AXIS_NONE)
        return;
    json_key(out, key);
    for (size_t i = 0; i < count; i++) {
        size_t index = reversed ? count - 1 - i : i;
        buf_add_char(out, i == 0 ? '"' : ' ');
        if (axis == AXIS_LETTERS)
            buf_add_char(out, (char)('a' + index));
        else
            buf_add_int(out, (int64_t)index + 1);
    }
    buf_add_char(out, '"');
}

static void write_cell_set(const char *key, const struct cell_set *set, struct buf *out)
{
    if (set->count == 0)
        return;
    json_array(out, key);
    for (size_t i = 0; i < set->count; i++)
        json_int(out, NULL, set->at[i]);
    json_end_array(out);
}

static void write_spots(const struct view_grid *grid, struct buf *out)
{
    json_array(out, "spots");
    for (const struct view_spot *spot = grid->spots; spot < grid->spots + grid->spot_count;
         spot++) {
        json_object(out, NULL);
        json_string(out, "word", spot->word);
        json_int(out, "cell", spot->cell);
        write_optional(out, "name", spot->name);
        write_optional(out, "price", spot->price);
        view_json_write_color(spot->color, out);
        if (spot->count > 0)
            json_int(out, "count", spot->count);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_grid(const struct view_grid *grid, struct buf *out)
{
    static const char *const styles[] = {[GRID_CHECKERED] = "checkered", [GRID_PLAIN] = "plain"};
    static const char *const picks[] = {[PICK_COLUMN] = "column", [PICK_SPOT] = "spot"};
    json_string(out, "kind", "grid");
    write_optional(out, "label", grid->label);
    json_flag(out, "secret", grid->secret);
    if (grid->block_rows > 0)
        json_int(out, "block_rows", (int64_t)grid->block_rows);
    if (grid->block_cols > 0)
        json_int(out, "block_cols", (int64_t)grid->block_cols);
    write_layer("cells", grid, grid->cells, out);
    if (grid->ground[0])
        write_layer("ground", grid, grid->ground, out);
    write_axis("cols", grid->col_axis, grid->cols, grid->cols_reversed, out);
    write_axis("rows", grid->row_axis, grid->rows, grid->rows_reversed, out);
    write_optional(out, "style", styles[grid->style]);
    write_optional(out, "pick", picks[grid->pick]);
    if (grid->spot_count > 0)
        write_spots(grid, out);
    json_flag(out, "numbered", grid->numbered);
    write_cell_set("last", &grid->last, out);
    write_cell_set("win", &grid->win, out);
}

static void write_row(const struct view_row *row, struct buf *out)
{
    json_string(out, "kind", "row");
    json_string(out, "label", row->label);
    json_flag(out, "secret", row->secret);
    json_array(out, "items");
    for (const struct view_item *item = row->items; item < row->items + row->count; item++) {
        json_object(out, NULL);
        json_string(out, "text", item->text);
        write_optional(out, "glyph", item->glyph);
        view_json_write_color(item->color, out);
        write_optional(out, "word", item->word);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_table(const struct view_table *table, struct buf *out)
{
    size_t cols = 0;
    json_string(out, "kind", "table");
    write_optional(out, "label", table->label);
    json_array(out, "heads");
    while (table->heads[cols])
        json_string(out, NULL, table->heads[cols++]);
    json_end_array(out);
    json_array(out, "rows");
    for (const struct view_table_row *row = table->rows; row < table->rows + table->count; row++) {
        json_object(out, NULL);
        json_array(out, "cells");
        for (size_t col = 0; col < cols; col++)
            json_string(out, NULL, row->cells[col]);
        json_end_array(out);
        view_json_write_color(row->color, out);
        write_optional(out, "word", row->word);
        write_optional(out, "side", row->side);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_zones(const struct view *view, struct buf *out)
{
    json_array(out, "zones");
    for (size_t i = 0; i < view->zone_count; i++) {
        json_object(out, NULL);
        if (view->zones[i].kind == ZONE_GRID)
            write_grid(&view->zones[i].grid, out);
        else if (view->zones[i].kind == ZONE_TABLE)
            write_table(&view->zones[i].table, out);
        else
            write_row(&view->zones[i].row, out);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_legend(const struct view_symbol *symbol, struct buf *out)
{
    static const char *const shapes[] = {
        [SHAPE_CROSS] = "cross", [SHAPE_RING] = "ring", [SHAPE_DISC] = "disc"};
    json_array(out, "legend");
    for (; symbol->key; symbol++) {
        json_object(out, NULL);
        json_bytes(out, "key", &symbol->key, 1);
        json_string(out, "text", symbol->text);
        write_optional(out, "glyph", symbol->glyph);
        view_json_write_color(symbol->color, out);
        write_optional(out, "shape", shapes[symbol->shape]);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_captions(const struct view *view, struct buf *out)
{
    if (view->choice_count > 0) {
        json_array(out, "choices");
        for (size_t i = 0; i < view->choice_count; i++) {
            json_object(out, NULL);
            json_string(out, "label", view->choices[i].label);
            json_string(out, "word", view->choices[i].word);
            json_end_object(out);
        }
        json_end_array(out);
    }
    if (view->value_count > 0) {
        json_array(out, "values");
        for (size_t i = 0; i < view->value_count; i++) {
            json_object(out, NULL);
            json_string(out, "label", view->values[i].label);
            json_string(out, "text", view->values[i].text);
            write_optional(out, "side", view->values[i].side);
            json_flag(out, "counts_moves", view->values[i].counts_moves);
            json_end_object(out);
        }
        json_end_array(out);
    }
    if (view->note_count > 0) {
        json_array(out, "notes");
        for (size_t i = 0; i < view->note_count; i++)
            json_string(out, NULL, view->notes[i]);
        json_end_array(out);
    }
}

void view_json_write(const struct game *game, const void *state, int viewer, bool round_is_over,
                     struct buf *out)
{
    struct view view;
    (round_is_over ? play_open_view : play_view)(game, state, viewer, &view);
    json_object(out, "view");
    write_zones(&view, out);
    if (view.legend)
        write_legend(view.legend, out);
    write_captions(&view, out);
    write_optional(out, "usual", view.usual);
    write_optional(out, "usual_label", view.usual_label);
    if (view.ply >= 0)
        json_int(out, "ply", view.ply);
    json_end_object(out);
}
