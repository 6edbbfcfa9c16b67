/* Reads a view from its JSON; view.h declares this. */
#include "ui/room/view.h"

#include <stdalign.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/util.h"
#include "base/vec.h"
#include "ui/base/json_in.h"

/* A view is read twice: piece by piece, to check and measure it, and then into one block. */
struct block {
    char *bytes; /* NULL on the first reading */
    struct vec pieces;
    size_t used;
    bool failed;
};

static void *take(struct block *block, size_t count, size_t size)
{
    size_t alignment = size == 1 ? 1 : alignof(void *);
    size_t start = (block->used + alignment - 1) / alignment * alignment;
    block->used = start + count * size;
    if (block->bytes)
        return block->bytes + start;
    void *piece = alloc_zeroed(count + 1, size);
    vec_push(&block->pieces, piece);
    return piece;
}

static void copy_ascii(char *to, size_t size, const char *from)
{
    size_t len = 0;
    for (; from[len] && len + 1 < size; len++)
        to[len] = (char)(from[len] >= ' ' && from[len] <= '~' ? from[len] : '?');
    to[len] = '\0';
}

static const char *keep(struct block *block, const char *text)
{
    size_t size = strlen(text) + 1;
    return size == 1 ? "" : memcpy(take(block, size, 1), text, size);
}

static const char *keep_text(struct block *block, const char *text, size_t size)
{
    char safe[UI_VIEW_NOTE_SIZE];
    text_copy_printable(safe, size, text ? text : "");
    return keep(block, safe);
}

static const char *keep_label(struct block *block, const cJSON *object, const char *key)
{
    return keep_text(block, json_get_string(object, key, ""), UI_VIEW_LABEL_SIZE);
}

static const char *keep_word(struct block *block, const cJSON *object, const char *key)
{
    char safe[UI_VIEW_WORD_SIZE];
    copy_ascii(safe, sizeof safe, json_get_string(object, key, ""));
    return keep(block, safe);
}

static size_t count_from(const cJSON *first, size_t most)
{
    size_t count = 0;
    for (; first && count < most; first = first->next)
        count++;
    return count;
}

/* The first of `names` stands for whatever is absent or unknown. */
static int read_choice(const cJSON *object, const char *key, const char *const *names)
{
    int index = text_index(names, json_get_string(object, key, ""));
    return MAX(index, 0);
}

static enum ui_color read_color(const cJSON *object)
{
    return ui_view_color(json_get_string(object, "color", NULL));
}

static void read_symbol(struct ui_symbol *symbol, const cJSON *json)
{
    static const char *const shapes[] = {"", "cross", "ring", "disc", NULL};
    const char *key = json_get_string(json, "key", "?");
    const char *text = json_get_string(json, "text", "");
    symbol->key = key[0];
    copy_ascii(symbol->text, sizeof symbol->text, text[0] ? text : "?");
    text_copy_printable(symbol->glyph, sizeof symbol->glyph, json_get_string(json, "glyph", ""));
    if (text_width(symbol->glyph) < 1 || text_width(symbol->glyph) > 2)
        memcpy(symbol->glyph, symbol->text, sizeof symbol->text);
    symbol->color = read_color(json);
    symbol->shape = (enum ui_shape)read_choice(json, "shape", shapes);
}

/* NULL unless the strings from `row` on have the grid's shape. */
static const char *read_layer(struct block *block, const struct ui_grid *grid, const cJSON *row)
{
    if (count_from(row, UI_VIEW_MAX_SPAN + 1) != grid->rows)
        return NULL;
    char *keys = take(block, grid->rows * grid->cols + 1, 1);
    for (char *at = keys; row; row = row->next, at += grid->cols) {
        if (!cJSON_IsString(row) || strlen(row->valuestring) != grid->cols)
            return NULL;
        copy_ascii(at, grid->cols + 1, row->valuestring);
    }
    return keys;
}

static void read_axis(char labels[][UI_VIEW_AXIS_SIZE], size_t count, const char *text)
{
    for (size_t i = 0; i < count; i++) {
        text += strspn(text, " ");
        size_t len = strcspn(text, " ");
        copy_ascii(labels[i], MIN(len + 1, (size_t)UI_VIEW_AXIS_SIZE), text);
        text += len;
    }
}

static bool is_cell(const struct ui_grid *grid, const cJSON *json)
{
    return json && json_is_int(json) && json->valuedouble >= 0 &&
           json->valuedouble < (double)(grid->rows * grid->cols);
}

static const uint8_t *read_marks(struct block *block, const struct ui_grid *grid, const cJSON *json)
{
    uint8_t *marks = take(block, grid->rows * grid->cols, 1);
    for (const cJSON *cell = json_first(json, "last"); cell; cell = cell->next)
        if (is_cell(grid, cell))
            marks[cell->valueint] |= UI_MARK_LAST;
    for (const cJSON *cell = json_first(json, "win"); cell; cell = cell->next)
        if (is_cell(grid, cell))
            marks[cell->valueint] |= UI_MARK_WIN;
    return marks;
}

static void read_spots(struct block *block, struct ui_grid *grid, const cJSON *json)
{
    size_t count = count_from(json, UI_VIEW_MAX_LIST);
    struct ui_spot *spots = take(block, count, sizeof *spots);
    for (size_t i = 0; i < count; i++, json = json->next)
        if (is_cell(grid, json_get(json, "cell")))
            spots[grid->spot_count++] = (struct ui_spot){
                .word = keep_word(block, json, "word"),
                .cell = (size_t)json_get_int(json, "cell", 0),
                .name = keep_label(block, json, "name"),
                .price = keep_label(block, json, "price"),
                .color = read_color(json),
                .count = json_in_natural(json, "count"),
            };
    grid->spots = spots;
}

static const struct ui_grid *read_grid(struct block *block, const cJSON *json)
{
    static const char *const styles[] = {"ruled", "checkered", "plain", NULL};
    static const char *const picks[] = {"cell", "column", "spot", NULL};
    const cJSON *top = json_first(json, "cells");
    struct ui_grid grid = {
        .label = keep_label(block, json, "label"),
        .rows = count_from(top, UI_VIEW_MAX_SPAN),
        .cols = cJSON_IsString(top) ? strnlen(top->valuestring, UI_VIEW_MAX_SPAN) : 0,
        .style = (enum ui_style)read_choice(json, "style", styles),
        .pick = (enum ui_pick)read_choice(json, "pick", picks),
        .block_rows = (size_t)json_in_natural(json, "block_rows"),
        .block_cols = (size_t)json_in_natural(json, "block_cols"),
        .numbered = json_get_bool(json, "numbered"),
        .secret = json_get_bool(json, "secret"),
    };
    grid.cells = read_layer(block, &grid, top);
    grid.ground = read_layer(block, &grid, json_first(json, "ground"));
    grid.marks = read_marks(block, &grid, json);
    read_axis(grid.col_labels, grid.cols, json_get_string(json, "cols", ""));
    read_axis(grid.row_labels, grid.rows, json_get_string(json, "rows", ""));
    read_spots(block, &grid, json_first(json, "spots"));
    block->failed |= grid.cols == 0 || !grid.cells;
    return memcpy(take(block, 1, sizeof grid), &grid, sizeof grid);
}

static struct ui_item read_item(struct block *block, const cJSON *json)
{
    const char *text = keep_word(block, json, "text");
    const char *glyph = keep_text(block, json_get_string(json, "glyph", ""), UI_VIEW_WORD_SIZE);
    return (struct ui_item){.text = text,
                            .glyph = glyph[0] ? glyph : text,
                            .word = keep_word(block, json, "word"),
                            .color = read_color(json)};
}

static const struct ui_row *read_row(struct block *block, const cJSON *json)
{
    const cJSON *item = json_first(json, "items");
    struct ui_row row = {
        .label = keep_label(block, json, "label"),
        .secret = json_get_bool(json, "secret"),
        .count = count_from(item, UI_VIEW_MAX_LIST),
    };
    struct ui_item *items = take(block, row.count, sizeof *items);
    for (size_t i = 0; i < row.count; i++, item = item->next)
        items[i] = read_item(block, item);
    row.items = items;
    return memcpy(take(block, 1, sizeof row), &row, sizeof row);
}

static struct ui_table_row read_table_row(struct block *block, const cJSON *json, const cJSON *cell)
{
    struct ui_table_row row = {.word = keep_word(block, json, "word"),
                               .side = keep_word(block, json, "side"),
                               .color = read_color(json)};
    for (size_t col = 0; col < UI_VIEW_MAX_COLUMNS; col++, cell = json_in_skip(cell, 1))
        row.cells[col] = keep_text(block, cJSON_GetStringValue(cell), UI_VIEW_LABEL_SIZE);
    return row;
}

static const struct ui_table *read_table(struct block *block, const cJSON *json)
{
    const cJSON *row = json_first(json, "rows");
    struct ui_table table = {
        .label = keep_label(block, json, "label"),
        .cols = json_in_count(json, "heads", UI_VIEW_MAX_COLUMNS),
        .count = count_from(row, UI_VIEW_MAX_LIST),
        .heads = read_table_row(block, NULL, json_first(json, "heads")),
    };
    struct ui_table_row *rows = take(block, table.count, sizeof *rows);
    for (size_t i = 0; i < table.count; i++, row = row->next)
        rows[i] = read_table_row(block, row, json_first(row, "cells"));
    table.rows = rows;
    return memcpy(take(block, 1, sizeof table), &table, sizeof table);
}

static void read_zones(struct block *block, struct ui_view *view, const cJSON *json)
{
    size_t count = count_from(json, UI_VIEW_MAX_ZONES);
    struct ui_zone *zones = take(block, count, sizeof *zones);
    for (size_t i = 0; i < count; i++, json = json->next) {
        const char *kind = json_get_string(json, "kind", "");
        if (strcmp(kind, "grid") == 0)
            zones[view->zone_count++].grid = read_grid(block, json);
        else if (strcmp(kind, "row") == 0)
            zones[view->zone_count++].row = read_row(block, json);
        else if (strcmp(kind, "table") == 0)
            zones[view->zone_count++].table = read_table(block, json);
    }
    view->zones = zones;
}

static void read_legend(struct block *block, struct ui_view *view, const cJSON *json)
{
    view->symbol_count = count_from(json, UI_VIEW_MAX_LIST);
    struct ui_symbol *legend = take(block, view->symbol_count, sizeof *legend);
    for (size_t i = 0; i < view->symbol_count; i++, json = json->next)
        read_symbol(&legend[i], json);
    view->legend = legend;
}

static void read_notes(struct block *block, struct ui_view *view, const cJSON *json)
{
    view->note_count = count_from(json, UI_VIEW_MAX_LIST);
    const char **notes = take(block, view->note_count, sizeof *notes);
    for (size_t i = 0; i < view->note_count; i++, json = json->next)
        notes[i] = keep_text(block, cJSON_GetStringValue(json), UI_VIEW_NOTE_SIZE);
    view->notes = notes;
}

/* A count of moves becomes the number of the last one made, which is what lists and replays show.
 */
static struct ui_value read_value(struct block *block, const cJSON *json, int ply)
{
    char number[UI_VIEW_WORD_SIZE];
    snprintf(number, sizeof number, "%d", MAX((ply + 1) / 2, 1));
    bool counts_moves = ply >= 0 && json_get_bool(json, "counts_moves");
    return (struct ui_value){.label = keep_label(block, json, "label"),
                             .text = counts_moves ? keep(block, number)
                                                  : keep_label(block, json, "text"),
                             .side = keep_word(block, json, "side")};
}

static void read_values(struct block *block, struct ui_view *view, const cJSON *json)
{
    view->value_count = count_from(json, UI_VIEW_MAX_LIST);
    struct ui_value *values = take(block, view->value_count, sizeof *values);
    for (size_t i = 0; i < view->value_count; i++, json = json->next)
        values[i] = read_value(block, json, view->ply);
    view->values = values;
}

static void read_choices(struct block *block, struct ui_view *view, const cJSON *json)
{
    view->choice_count = count_from(json, UI_VIEW_MAX_LIST);
    struct ui_choice *choices = take(block, view->choice_count, sizeof *choices);
    for (size_t i = 0; i < view->choice_count; i++, json = json->next)
        choices[i] = (struct ui_choice){.word = keep_label(block, json, "word"),
                                        .caption = keep_label(block, json, "label")};
    view->choices = choices;
}

static struct ui_view *read_view(struct block *block, const cJSON *json)
{
    struct ui_view view = {0};
    struct ui_view *first_piece = take(block, 1, sizeof view);
    read_zones(block, &view, json_first(json, "zones"));
    read_legend(block, &view, json_first(json, "legend"));
    read_notes(block, &view, json_first(json, "notes"));
    view.ply = json_get(json, "ply") ? json_in_natural(json, "ply") : -1;
    read_values(block, &view, json_first(json, "values"));
    read_choices(block, &view, json_first(json, "choices"));
    view.usual = keep_label(block, json, "usual");
    view.usual_label = keep_label(block, json, "usual_label");
    *first_piece = view;
    return first_piece;
}

struct ui_view *ui_view_parse(const cJSON *json)
{
    if (!cJSON_IsArray(json_get(json, "zones")))
        return NULL;
    struct block trial = {0};
    read_view(&trial, json);
    vec_free_items(&trial.pieces);
    if (trial.failed || trial.used > UI_VIEW_MAX_BYTES)
        return NULL;
    return read_view(&(struct block){.bytes = alloc_zeroed(1, trial.used)}, json);
}
