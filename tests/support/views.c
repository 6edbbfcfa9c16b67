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

static void add_spot(const struct view_spot *spot, struct buf *out)
{
    buf_printf(out, "spot %s %d", spot->word, spot->cell);
    if (spot->count > 0)
        buf_printf(out, " x%d", spot->count);
    if (spot->name || spot->price[0] || spot->color != COLOR_NONE)
        buf_printf(out, " (%s,%s,%d)", spot->name ? spot->name : "", spot->price, spot->color);
    buf_add_char(out, '\n');
}

static void add_grid(const struct view_grid *grid, struct buf *out)
{
    if (grid->label[0] || grid->secret)
        buf_printf(out, "%s%s:\n", grid->label, grid->secret ? " (secret)" : "");
    for (size_t cell = 0; cell < grid->rows * grid->cols; cell++) {
        bool bare = grid->cells[cell] == VIEW_EMPTY && grid->ground[cell];
        buf_add(out, bare ? &grid->ground[cell] : &grid->cells[cell], 1);
        if ((cell + 1) % grid->cols == 0)
            buf_add_char(out, '\n');
    }
    add_cells("last", &grid->last, out);
    add_cells("win", &grid->win, out);
    for (size_t i = 0; i < grid->spot_count; i++)
        add_spot(&grid->spots[i], out);
    buf_printf(out, "axes %d%s %d%s, numbered %d, pick %d, style %d\n", grid->row_axis,
               grid->rows_reversed ? " reversed" : "", grid->col_axis,
               grid->cols_reversed ? " reversed" : "", grid->numbered, grid->pick, grid->style);
    buf_printf(out, "blocks %zu %zu, ground %.*s\n", grid->block_rows, grid->block_cols,
               (int)(grid->rows * grid->cols), grid->ground);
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

static void add_table(const struct view_table *table, struct buf *out)
{
    buf_printf(out, "%s:", table->label ? table->label : "");
    for (size_t col = 0; col < view_table_cols(table); col++)
        buf_printf(out, " %s", table->heads[col]);
    buf_add_char(out, '\n');
    for (const struct view_table_row *row = table->rows; row < table->rows + table->count; row++) {
        for (size_t col = 0; col < view_table_cols(table); col++)
            buf_printf(out, "%s|", row->cells[col]);
        buf_printf(out, " (%s,%d)\n", row->word, row->color);
    }
}

static void add_zone(const struct view_zone *zone, struct buf *out)
{
    if (zone->kind == ZONE_GRID)
        add_grid(&zone->grid, out);
    else if (zone->kind == ZONE_TABLE)
        add_table(&zone->table, out);
    else
        add_row(&zone->row, out);
}

const char *views_text(const struct game *game, const void *state, int viewer, struct buf *out)
{
    struct view view;
    play_view(game, state, viewer, &view);
    buf_clear(out);
    for (size_t i = 0; i < view.zone_count; i++)
        add_zone(&view.zones[i], out);
    for (size_t i = 0; i < view.value_count; i++)
        buf_printf(out, "%s = %s\n", view.values[i].label, view.values[i].text);
    for (size_t i = 0; i < view.note_count; i++)
        buf_printf(out, "%s\n", view.notes[i]);
    return buf_text(out);
}

/* With the choices and the legend, which seldom matter to a test but could hold a secret. */
static const char *whole_text(const struct game *game, const void *state, int viewer,
                              struct buf *out)
{
    struct view view;
    play_view(game, state, viewer, &view);
    views_text(game, state, viewer, out);
    for (size_t i = 0; i < view.choice_count; i++)
        buf_printf(out, "%s %s\n", view.choices[i].word, view.choices[i].label);
    buf_printf(out, "%s %d\n", view.usual, view.ply);
    for (const struct view_symbol *symbol = view.legend; symbol && symbol->key; symbol++)
        buf_printf(out, "%c %s %d\n", symbol->key, symbol->text, symbol->color);
    return buf_text(out);
}

bool views_alike(const struct game *game, const void *state, int viewer, const void *other,
                 int other_viewer)
{
    struct buf a = {0};
    struct buf b = {0};
    bool alike =
        strcmp(whole_text(game, state, viewer, &a), whole_text(game, other, other_viewer, &b)) == 0;
    buf_free(&a);
    buf_free(&b);
    return alike;
}

void views_expect(const struct game *game, const void *state, int viewer, const char *part)
{
    struct buf text = {0};
    assert_contains(views_text(game, state, viewer, &text), part);
    buf_free(&text);
}
