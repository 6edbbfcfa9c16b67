#include "ui/line/picture.h"

#include "base/text.h"
#include "ui/line/picture_grid.h"
#include "ui/room/phrase.h"

enum { GRID_GAP = 4, COLUMN_GAP = 2, HANGING_INDENT = 2, GRAPH_COLS = 60 };

/* Takes a line off the front of the text and adds it, or spaces in its place at the end. */
static void add_next_line(const char **text, size_t cols, struct buf *line)
{
    size_t len = strcspn(*text, "\n");
    buf_printf(line, "%.*s%*s", (int)len, *text, **text ? 0 : (int)cols, "");
    *text += len + ((*text)[len] == '\n');
}

static void print_side_by_side(struct scrollback *scrollback, const char *left, size_t left_cols,
                               const char *right)
{
    while (*left || *right) {
        struct buf line = {0};
        add_next_line(&left, left_cols, &line);
        buf_printf(&line, "%*s", GRID_GAP, "");
        add_next_line(&right, 0, &line);
        scrollback_print_buf(scrollback, &line);
    }
}

/* Prints a grid, and beside it the next if there is one and it fits. Returns how many it printed.
 */
static size_t print_grids(struct scrollback *scrollback, const struct picture *picture,
                          const struct ui_grid *grid, const struct ui_grid *next)
{
    struct buf left = {0}, right = {0};
    size_t cols = picture_grid_write(scrollback, picture, grid, &left);
    bool both = next && cols + GRID_GAP + picture_grid_write(scrollback, picture, next, &right) <=
                            scrollback_width(scrollback);
    print_side_by_side(scrollback, buf_text(&left), cols, both ? buf_text(&right) : "");
    buf_free(&left);
    buf_free(&right);
    return both ? 2 : 1;
}

/* What a cell has no room for: the name of the place where the last move was, and the stacks. */
static void print_spots(struct scrollback *scrollback, const struct ui_grid *grid)
{
    struct buf stacks = {0};
    for (size_t i = 0; i < grid->spot_count; i++) {
        const struct ui_spot *spot = &grid->spots[i];
        if (spot->count > 1)
            buf_printf(&stacks, "%s%s x%d", stacks.len > 0 ? ", " : "Stacks: ", spot->word,
                       spot->count);
        if (!*spot->name || !(grid->marks[spot->cell] & UI_MARK_LAST))
            continue;
        struct buf place = {0};
        buf_add_text(&place, "Last at: ");
        phrase_spot(spot, &place);
        scrollback_print_buf(scrollback, &place);
    }
    if (stacks.len > 0)
        scrollback_wrap(scrollback, buf_text(&stacks), UI_COLOR_NONE, HANGING_INDENT);
    buf_free(&stacks);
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
        scrollback_add(scrollback, text, 0, item->color, false, &line);
    }
    scrollback_print_buf(scrollback, &line);
}

/* Adds "Red (ada)". */
static void add_label(const struct picture *picture, const char *label, const char *side,
                      struct buf *out)
{
    const struct cast_role *role = cast_find(picture->cast, side);
    buf_add_text(out, label);
    if (role)
        buf_printf(out, " (%s)", role->player);
}

/* Widens the columns to suit a row; or, given a line, adds the row to it. */
static void set_table_row(const struct scrollback *scrollback, const struct picture *picture,
                          const struct ui_table_row *row, int widths[UI_VIEW_MAX_COLUMNS],
                          struct buf *line)
{
    for (size_t col = 0; col < UI_VIEW_MAX_COLUMNS; col++) {
        struct buf text = {0};
        add_label(picture, row->cells[col], col == 0 ? row->side : "", &text);
        widths[col] = MAX(widths[col], (int)text_width(buf_text(&text)) + COLUMN_GAP);
        if (line)
            scrollback_add(scrollback, buf_text(&text), widths[col],
                           col == 0 ? row->color : UI_COLOR_NONE, false, line);
        buf_free(&text);
    }
}

static void print_table(struct scrollback *scrollback, const struct picture *picture,
                        const struct ui_table *table)
{
    int widths[UI_VIEW_MAX_COLUMNS] = {0};
    for (size_t i = 0; i < table->count; i++)
        set_table_row(scrollback, picture, &table->rows[i], widths, NULL);
    if (*table->label)
        scrollback_print(scrollback, table->label);
    for (size_t i = 0; i <= table->count; i++) {
        struct buf line = {0};
        set_table_row(scrollback, picture, i == 0 ? &table->heads : &table->rows[i - 1], widths,
                      &line);
        scrollback_print_buf(scrollback, &line);
    }
}

static void print_values(struct scrollback *scrollback, const struct picture *picture)
{
    const struct ui_view *view = picture->view;
    struct buf line = {0};
    for (size_t i = 0; i < view->value_count; i++) {
        buf_add_text(&line, i > 0 ? "   " : "");
        add_label(picture, view->values[i].label, view->values[i].side, &line);
        buf_printf(&line, ": %s", view->values[i].text);
    }
    if (line.len > 0)
        scrollback_wrap(scrollback, buf_text(&line), UI_COLOR_NONE, 0);
    buf_free(&line);
}

void picture_print_notes(struct scrollback *scrollback, const struct ui_view *view)
{
    for (size_t i = 0; i < view->note_count; i++)
        scrollback_wrap(scrollback, view->notes[i], UI_COLOR_NONE, HANGING_INDENT);
}

void picture_print(struct scrollback *scrollback, const struct picture *picture)
{
    const struct ui_view *view = picture->view;
    if (!view) {
        scrollback_print(scrollback, "(This position cannot be drawn.)");
        return;
    }
    const struct ui_zone *end = view->zones + view->zone_count;
    for (const struct ui_zone *zone = view->zones; zone < end; zone++) {
        if (zone->row)
            print_row(scrollback, zone->row, picture->covered && zone->row->secret);
        else if (zone->table)
            print_table(scrollback, picture, zone->table);
        else
            zone +=
                print_grids(scrollback, picture, zone->grid, zone + 1 < end ? zone[1].grid : NULL) -
                1;
    }
    if (picture->heat)
        return;
    for (const struct ui_zone *zone = view->zones; zone < end; zone++)
        if (zone->grid && !(zone->grid->secret && picture->covered))
            print_spots(scrollback, zone->grid);
    print_values(scrollback, picture);
    picture_print_notes(scrollback, view);
}

/* A digit for each point of the round, and under them a mark for the move shown. */
static void print_graph(struct scrollback *scrollback, const struct playback *playback)
{
    const struct ui_review *review = &playback->review;
    struct buf line = {0};
    if (!playback_describe_chances(playback, &line))
        return;
    buf_add_text(&line, ". Through the round, from 0 to 9:");
    scrollback_wrap(scrollback, buf_text(&line), UI_COLOR_NONE, HANGING_INDENT);
    buf_clear(&line);
    int points =
        (int)MIN(review->chance_count, MIN(scrollback_width(scrollback), (size_t)GRAPH_COLS));
    for (int point = 0; point < points; point++)
        buf_add_int(&line,
                    MIN(review->chances[ui_review_move_at_point(review, point, points)] / 10, 9));
    scrollback_print_buf(scrollback, &line);
    buf_printf(&line, "%*s^", ui_review_point_of_move(review, playback->at, points), "");
    scrollback_print_buf(scrollback, &line);
}

void picture_print_playback(struct scrollback *scrollback, const struct playback *playback)
{
    picture_print(scrollback, &(struct picture){.view = playback->view,
                                                .flipped = playback->flipped,
                                                .cast = &playback->cast});
    print_graph(scrollback, playback);
    const struct ui_review_mistake *mistake = ui_review_mistake_at(&playback->review, playback->at);
    if (!mistake)
        return;
    struct buf text = {0};
    ui_review_describe_mistake(mistake, false, &text);
    scrollback_wrap(scrollback, buf_text(&text), mistake->proven ? UI_COLOR_RED : UI_COLOR_YELLOW,
                    HANGING_INDENT);
    buf_free(&text);
}
