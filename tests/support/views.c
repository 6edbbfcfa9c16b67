#include "tests/support/views.h"

#include "games/play.h"
#include "tests/support/test.h"

static void add_cells(const char *label, const struct cell_set *set, struct buf *out)
{
    buf_add_text(out, label);
    for (size_t i = 0; i < set->count; i++)
        buf_printf(out, " %d", set->at[i]);
    buf_add_char(out, '\n');
}

static void add_grid(const struct view_grid *grid, struct buf *out)
{
    for (size_t cell = 0; cell < grid->rows * grid->cols; cell++) {
        bool bare = grid->cells[cell] == VIEW_EMPTY && grid->ground[cell];
        buf_add(out, bare ? &grid->ground[cell] : &grid->cells[cell], 1);
        if ((cell + 1) % grid->cols == 0)
            buf_add_char(out, '\n');
    }
    add_cells("last", &grid->last, out);
    add_cells("win", &grid->win, out);
    for (size_t i = 0; i < grid->spot_count; i++)
        buf_printf(out, "spot %s %d\n", grid->spots[i].word, grid->spots[i].cell);
    buf_printf(out, "axes %d%s %d%s, numbered %d, pick %d, style %d\n", grid->row_axis,
               grid->rows_reversed ? " reversed" : "", grid->col_axis,
               grid->cols_reversed ? " reversed" : "", grid->numbered, grid->pick, grid->style);
}

static void add_row(const struct view_row *row, struct buf *out)
{
    buf_printf(out, "%s%s:", row->label, row->secret ? " (secret)" : "");
    for (size_t i = 0; i < row->count; i++)
        buf_printf(out, " %s", row->items[i].text[0] ? row->items[i].text : "##");
    buf_add_char(out, '\n');
    for (size_t i = 0; i < row->count; i++)
        buf_printf(out, "(%s,%s,%d)", row->items[i].word, row->items[i].glyph, row->items[i].color);
    buf_add_char(out, '\n');
}

const char *views_text(const struct game *game, const void *state, int viewer, struct buf *out)
{
    struct view view;
    play_view(game, state, viewer, &view);
    buf_clear(out);
    for (size_t i = 0; i < view.zone_count; i++)
        if (view.zones[i].kind == ZONE_GRID)
            add_grid(&view.zones[i].grid, out);
        else
            add_row(&view.zones[i].row, out);
    for (size_t i = 0; i < view.value_count; i++)
        buf_printf(out, "%s = %s\n", view.values[i].label, view.values[i].text);
    for (size_t i = 0; i < view.note_count; i++)
        buf_printf(out, "%s\n", view.notes[i]);
    return buf_text(out);
}

void views_expect(const struct game *game, const void *state, int viewer, const char *part)
{
    struct buf text = {0};
    assert_contains(views_text(game, state, viewer, &text), part);
    buf_free(&text);
}
