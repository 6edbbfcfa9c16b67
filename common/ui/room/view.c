#include "ui/room/view.h"

#include <string.h>

#include "base/text.h"
#include "base/util.h"

const struct ui_grid *ui_view_grid(const struct ui_view *view)
{
    for (size_t i = 0; i < view->zone_count; i++)
        if (view->zones[i].grid)
            return view->zones[i].grid;
    return NULL;
}

bool ui_view_has_secret(const struct ui_view *view)
{
    for (size_t i = 0; view && i < view->zone_count; i++)
        if ((view->zones[i].row && view->zones[i].row->secret) ||
            (view->zones[i].grid && view->zones[i].grid->secret))
            return true;
    return false;
}

struct ui_symbol ui_view_symbol(const struct ui_view *view, char key)
{
    for (size_t i = 0; i < view->symbol_count; i++)
        if (view->legend[i].key == key)
            return view->legend[i];
    return (struct ui_symbol){.key = key, .text = {key}, .glyph = {key}};
}

const char *ui_view_caption(const struct ui_view *view, const char *word)
{
    for (size_t i = 0; i < view->choice_count; i++)
        if (strcmp(view->choices[i].word, word) == 0)
            return view->choices[i].caption;
    return *view->usual_label && strcmp(view->usual, word) == 0 ? view->usual_label : word;
}

bool ui_view_cell_word(const struct ui_grid *grid, size_t cell, size_t nth,
                       char word[UI_VIEW_WORD_SIZE])
{
    word[0] = '\0';
    if (grid->pick == UI_PICK_SPOT) {
        for (size_t i = 0; i < grid->spot_count; i++)
            if (grid->spots[i].cell == cell && nth-- == 0)
                text_copy(word, UI_VIEW_WORD_SIZE, grid->spots[i].word);
    } else if (nth == 0) {
        char *end = stpcpy(word, grid->col_labels[cell % grid->cols]);
        if (grid->pick == UI_PICK_CELL)
            stpcpy(end, grid->row_labels[cell / grid->cols]);
    }
    return word[0] != '\0';
}

static bool is_label(const char labels[][UI_VIEW_AXIS_SIZE], size_t count, const char *text)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(labels[i], text) == 0)
            return true;
    return false;
}

static bool grid_shows_word(const struct ui_grid *grid, const char *word)
{
    if (grid->pick == UI_PICK_COLUMN)
        return is_label(grid->col_labels, grid->cols, word);
    for (size_t i = 0; grid->pick == UI_PICK_SPOT && i < grid->spot_count; i++)
        if (strcmp(grid->spots[i].word, word) == 0)
            return true;
    for (size_t col = 0; grid->pick == UI_PICK_CELL && col < grid->cols; col++) {
        size_t len = strlen(grid->col_labels[col]);
        if (strncmp(grid->col_labels[col], word, len) == 0 &&
            is_label(grid->row_labels, grid->rows, word + len))
            return true;
    }
    return false;
}

static bool zone_shows_word(const struct ui_zone *zone, const char *word)
{
    for (size_t i = 0; zone->row && i < zone->row->count; i++)
        if (*zone->row->items[i].text && strcmp(zone->row->items[i].word, word) == 0)
            return true;
    for (size_t i = 0; zone->table && i < zone->table->count; i++)
        if (strcmp(zone->table->rows[i].word, word) == 0)
            return true;
    return zone->grid && grid_shows_word(zone->grid, word);
}

bool ui_view_shows_word(const struct ui_view *view, const char *word)
{
    for (size_t i = 0; i < view->zone_count; i++)
        if (zone_shows_word(&view->zones[i], word))
            return true;
    return false;
}

const struct ui_spot *ui_grid_spot(const struct ui_grid *grid, size_t cell)
{
    for (size_t i = 0; i < grid->spot_count; i++)
        if (grid->spots[i].cell == cell)
            return &grid->spots[i];
    return NULL;
}

bool ui_grid_has_places(const struct ui_grid *grid)
{
    for (size_t i = 0; i < grid->spot_count; i++)
        if (*grid->spots[i].name)
            return true;
    return false;
}

bool ui_grid_can_flip(const struct ui_grid *grid)
{
    return !grid->ground && grid->pick != UI_PICK_COLUMN;
}

struct ui_axis ui_grid_rows(const struct ui_grid *grid, bool flipped)
{
    return (struct ui_axis){grid->rows, grid->block_rows, flipped && ui_grid_can_flip(grid)};
}

struct ui_axis ui_grid_cols(const struct ui_grid *grid, bool flipped)
{
    return (struct ui_axis){grid->cols, grid->block_cols, flipped && ui_grid_can_flip(grid)};
}

size_t ui_axis_index(struct ui_axis axis, size_t position)
{
    return axis.reversed ? axis.count - 1 - position : position;
}

size_t ui_axis_dividers(struct ui_axis axis, size_t position)
{
    if (axis.block == 0)
        return 0;
    size_t first = ui_axis_index(axis, 0) / axis.block;
    size_t here = ui_axis_index(axis, position) / axis.block;
    return MAX(first, here) - MIN(first, here);
}

bool ui_axis_divides_at(struct ui_axis axis, size_t position)
{
    return position > 0 && ui_axis_dividers(axis, position) > ui_axis_dividers(axis, position - 1);
}

enum ui_color ui_view_color(const char *name)
{
    static const char *const names[] = {"",        "red",  "blue",  "green", "yellow",
                                        "magenta", "cyan", "white", "black", NULL};
    int index = text_index(names, name ? name : "");
    return (enum ui_color)MAX(index, 0);
}
