#include "games/view.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

void view_clear(struct view *view)
{
    view->legend = NULL;
    view->choices = NULL;
    view->zone_count = view->value_count = view->note_count = 0;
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
    *grid = (struct view_grid){
        .rows = rows,
        .cols = cols,
        .row_axis = AXIS_NUMBERS,
        .col_axis = AXIS_LETTERS,
    };
    memset(grid->cells, VIEW_EMPTY, rows * cols);
    return grid;
}

void view_mark(struct cell_set *set, size_t cell)
{
    if (set->count < VIEW_MAX_MARKED)
        set->at[set->count++] = (uint16_t)cell;
}

void view_add_spot(struct view_grid *grid, const char *word, size_t cell)
{
    assert(grid->spot_count < VIEW_MAX_SPOTS);
    struct view_spot *spot = &grid->spots[grid->spot_count++];
    text_copy(spot->word, sizeof spot->word, word);
    spot->cell = (uint16_t)cell;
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
