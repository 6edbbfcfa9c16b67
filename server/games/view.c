#include "games/view.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

void view_clear(struct view *view)
{
    view->legend = NULL;
    view->zone_count = view->value_count = view->note_count = view->choice_count = 0;
}

static struct view_zone *add_zone(struct view *view, enum zone_kind kind)
{
    assert(view->zone_count < VIEW_MAX_ZONES);
    struct view_zone *zone = &view->zones[view->zone_count++];
    zone->kind = kind;
    return zone;
}

struct view_grid *view_add_grid(struct view *view, size_t rows, size_t cols)
{
    assert(rows <= VIEW_MAX_SPAN && cols <= VIEW_MAX_SPAN);
    struct view_grid *grid = &add_zone(view, ZONE_GRID)->grid;
    memset(grid, 0, offsetof(struct view_grid, spots));
    grid->rows = rows;
    grid->cols = cols;
    grid->row_axis = AXIS_NUMBERS;
    grid->col_axis = AXIS_LETTERS;
    memset(grid->cells, VIEW_EMPTY, rows * cols);
    return grid;
}

void view_mark(struct cell_set *set, size_t cell)
{
    if (set->count < VIEW_MAX_MARKED)
        set->at[set->count++] = (uint16_t)cell;
}

struct view_spot *view_add_spot(struct view_grid *grid, const char *word, size_t cell)
{
    assert(grid->spot_count < VIEW_MAX_SPOTS);
    struct view_spot *spot = &grid->spots[grid->spot_count++];
    *spot = (struct view_spot){.cell = (uint16_t)cell};
    text_copy(spot->word, sizeof spot->word, word);
    return spot;
}

struct view_row *view_add_row(struct view *view, const char *label)
{
    struct view_row *row = &add_zone(view, ZONE_ROW)->row;
    *row = (struct view_row){0};
    text_copy(row->label, sizeof row->label, label);
    return row;
}

struct view_item *view_add_item(struct view_row *row)
{
    assert(row->count < VIEW_MAX_ITEMS);
    return &row->items[row->count++];
}

struct view_table *view_add_table(struct view *view, const char *label, const char *const *heads)
{
    struct view_table *table = &add_zone(view, ZONE_TABLE)->table;
    table->label = label;
    table->heads = heads;
    table->count = 0;
    return table;
}

struct view_table_row *view_add_table_row(struct view_table *table)
{
    assert(table->count < VIEW_MAX_TABLE_ROWS);
    return memset(&table->rows[table->count++], 0, sizeof *table->rows);
}

void view_set_cell(struct view_table_row *row, size_t col, const char *format, ...)
{
    assert(col < VIEW_MAX_TABLE_COLS);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->cells[col], sizeof row->cells[col], format, arguments);
    va_end(arguments);
}

void view_add_choice(struct view *view, const char *word, const char *format, ...)
{
    assert(view->choice_count < VIEW_MAX_CHOICES);
    struct view_choice *choice = &view->choices[view->choice_count++];
    text_copy(choice->word, sizeof choice->word, word);

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(choice->label, sizeof choice->label, format, arguments);
    va_end(arguments);
}

void view_add_value(struct view *view, const char *label, const char *format, ...)
{
    assert(view->value_count < VIEW_MAX_VALUES);
    struct view_value *value = &view->values[view->value_count++];
    text_copy(value->label, sizeof value->label, label);

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value->text, sizeof value->text, format, arguments);
    va_end(arguments);
}

void view_add_note(struct view *view, const char *format, ...)
{
    assert(view->note_count < VIEW_MAX_NOTES);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(view->notes[view->note_count++], VIEW_NOTE_SIZE, format, arguments);
    va_end(arguments);
}
