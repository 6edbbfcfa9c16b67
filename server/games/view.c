#include "games/view.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* Where one more goes in a list: the next place, or the spare one if the list is full. */
#define NEXT_PLACE(count, cap, overflow) next_place(count, cap, #cap, overflow)

static void add_overflow(struct view_overflow *total, struct view_overflow more)
{
    if (more.count > 0)
        *total = (struct view_overflow){total->count + more.count, more.cap};
}

static void count_overflow(struct view_overflow *overflow, const char *cap)
{
    add_overflow(overflow, (struct view_overflow){1, cap});
}

static size_t next_place(size_t *count, size_t cap, const char *name,
                         struct view_overflow *overflow)
{
    if (*count < cap)
        return (*count)++;
    count_overflow(overflow, name);
    return cap;
}

void view_clear(struct view *view)
{
    view->legend = NULL;
    view->usual[0] = view->usual_label[0] = '\0';
    view->ply = -1;
    view->overflow = (struct view_overflow){0};
    view->zone_count = view->value_count = view->note_count = view->choice_count = 0;
}

static struct view_overflow overflow_of_zone(const struct view_zone *zone)
{
    if (zone->kind != ZONE_TABLE)
        return zone->kind == ZONE_GRID ? zone->grid.overflow : zone->row.overflow;
    struct view_overflow total = zone->table.overflow;
    for (size_t i = 0; i < zone->table.count; i++)
        add_overflow(&total, zone->table.rows[i].overflow);
    return total;
}

struct view_overflow view_total_overflow(const struct view *view)
{
    struct view_overflow total = view->overflow;
    for (size_t i = 0; i < view->zone_count; i++)
        add_overflow(&total, overflow_of_zone(&view->zones[i]));
    return total;
}

static struct view_zone *add_zone(struct view *view, enum zone_kind kind)
{
    size_t place = NEXT_PLACE(&view->zone_count, VIEW_MAX_ZONES, &view->overflow);
    struct view_zone *zone = &view->zones[place];
    zone->kind = kind;
    return zone;
}

struct view_grid *view_add_grid(struct view *view, size_t rows, size_t cols)
{
    struct view_grid *grid = &add_zone(view, ZONE_GRID)->grid;
    memset(grid, 0, offsetof(struct view_grid, spots));
    if (rows > VIEW_MAX_SPAN || cols > VIEW_MAX_SPAN)
        count_overflow(&grid->overflow, "VIEW_MAX_SPAN");
    grid->rows = MIN(rows, VIEW_MAX_SPAN);
    grid->cols = MIN(cols, VIEW_MAX_SPAN);
    grid->row_axis = AXIS_NUMBERS;
    grid->col_axis = AXIS_LETTERS;
    memset(grid->cells, VIEW_EMPTY, grid->rows * grid->cols);
    return grid;
}

void view_mark(struct cell_set *set, size_t cell)
{
    if (set->count < VIEW_MAX_MARKED)
        set->at[set->count++] = (uint16_t)cell;
}

struct view_spot *view_add_spot(struct view_grid *grid, const char *word, size_t cell)
{
    size_t place = NEXT_PLACE(&grid->spot_count, VIEW_MAX_SPOTS, &grid->overflow);
    struct view_spot *spot = &grid->spots[place];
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
    size_t place = NEXT_PLACE(&row->count, VIEW_MAX_ITEMS, &row->overflow);
    return &row->items[place];
}

size_t view_table_cols(const struct view_table *table)
{
    size_t cols = 0;
    while (table->heads[cols])
        cols++;
    return cols;
}

struct view_table *view_add_table(struct view *view, const char *label, const char *const *heads)
{
    struct view_table *table = &add_zone(view, ZONE_TABLE)->table;
    table->label = label;
    table->heads = heads;
    table->overflow = (struct view_overflow){0};
    table->count = 0;
    if (view_table_cols(table) > VIEW_MAX_TABLE_COLS) {
        count_overflow(&table->overflow, "VIEW_MAX_TABLE_COLS");
        table->heads += view_table_cols(table); /* to their NULL, which leaves no columns */
    }
    return table;
}

struct view_table_row *view_add_table_row(struct view_table *table)
{
    size_t place = NEXT_PLACE(&table->count, VIEW_MAX_TABLE_ROWS, &table->overflow);
    return memset(&table->rows[place], 0, sizeof *table->rows);
}

void view_set_cell(struct view_table_row *row, size_t col, const char *format, ...)
{
    if (col >= VIEW_MAX_TABLE_COLS) {
        count_overflow(&row->overflow, "VIEW_MAX_TABLE_COLS");
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->cells[col], sizeof row->cells[col], format, arguments);
    va_end(arguments);
}

void view_add_choice(struct view *view, const char *word, const char *format, ...)
{
    size_t place = NEXT_PLACE(&view->choice_count, VIEW_MAX_CHOICES, &view->overflow);
    struct view_choice *choice = &view->choices[place];
    text_copy(choice->word, sizeof choice->word, word);

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(choice->label, sizeof choice->label, format, arguments);
    va_end(arguments);
}

struct view_value *view_add_value(struct view *view, const char *label, const char *format, ...)
{
    size_t place = NEXT_PLACE(&view->value_count, VIEW_MAX_VALUES, &view->overflow);
    struct view_value *value = &view->values[place];
    *value = (struct view_value){0};
    text_copy(value->label, sizeof value->label, label);

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value->text, sizeof value->text, format, arguments);
    va_end(arguments);
    return value;
}

void view_add_note(struct view *view, const char *format, ...)
{
    size_t place = NEXT_PLACE(&view->note_count, VIEW_MAX_NOTES, &view->overflow);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(view->notes[place], VIEW_NOTE_SIZE, format, arguments);
    va_end(arguments);
}
