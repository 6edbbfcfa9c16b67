/* What game.h and view.h promise of what sides see, checked on every registered game at the
 * extremes of its options. */
#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "games/play.h"
#include "tests/support/sale.h"
#include "tests/support/test.h"
#include "tests/support/views.h"
#include "tests/support/walk.h"

/* For each variant. A cap may be passed only rarely, and is cheap to check. */
enum { POSITIONS = 600, POSITIONS_FOR_CAPS = 6000 };

static bool is_ascii(const char *text)
{
    return text_is_printable(text) && text_width(text) == strlen(text);
}

/* Text that fills its field has probably been cut short. */
static bool fits(const char *text, size_t size)
{
    return text[0] && is_ascii(text) && strlen(text) + 1 < size;
}

static bool is_empty_or_fits(const char *text, size_t size)
{
    return !text[0] || fits(text, size);
}

static bool is_word(const char *text)
{
    return text[0] && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789")];
}

static void check_legend(const struct walk *walk, const struct view_symbol *legend)
{
    for (const struct view_symbol *symbol = legend; symbol && symbol->key; symbol++) {
        walk_expect(walk, symbol->key > ' ' && symbol->key <= '~' && symbol->key != VIEW_EMPTY);
        walk_expect(walk, is_ascii(symbol->text) && symbol->text[0] && strlen(symbol->text) <= 2);
        walk_expect(walk, !symbol->glyph || text_width(symbol->glyph) <= strlen(symbol->text));
        for (const struct view_symbol *other = legend; other < symbol; other++) {
            walk_expect(walk, other->key != symbol->key && strcmp(other->text, symbol->text) != 0);
            walk_expect(walk, !other->glyph || !symbol->glyph ||
                                  strcmp(other->glyph, symbol->glyph) != 0);
        }
    }
}

static bool is_explained(const struct view *view, char key)
{
    for (const struct view_symbol *symbol = view->legend; symbol && symbol->key; symbol++)
        if (symbol->key == key)
            return true;
    return key == VIEW_EMPTY;
}

static void check_cell_set(const struct walk *walk, const struct cell_set *set, size_t area)
{
    for (size_t i = 0; i < set->count; i++) {
        walk_expect(walk, set->at[i] < area);
        for (size_t other = 0; other < i; other++)
            walk_expect(walk, set->at[other] != set->at[i]);
    }
}

static void check_spot(const struct walk *walk, const struct view_grid *grid,
                       const struct view_spot *spot)
{
    walk_expect(walk, spot->cell < grid->rows * grid->cols && grid->ground[spot->cell] != ' ');
    walk_expect(walk, is_word(spot->word));
    walk_expect(walk, !spot->name || fits(spot->name, VIEW_LABEL_SIZE));
    walk_expect(walk, is_ascii(spot->price));
}

static void check_grid(const struct walk *walk, const struct view *view,
                       const struct view_grid *grid)
{
    size_t area = grid->rows * grid->cols;
    walk_expect(walk, area > 0);
    walk_expect(walk, is_empty_or_fits(grid->label, VIEW_LABEL_SIZE));
    walk_expect(walk, grid->block_rows <= grid->rows && grid->block_cols <= grid->cols);
    for (size_t cell = 0; cell < area; cell++) {
        walk_expect(walk, is_explained(view, grid->cells[cell]));
        if (grid->ground[0] && grid->ground[cell] == ' ')
            walk_expect(walk, grid->cells[cell] == VIEW_EMPTY);
        else if (grid->ground[0])
            walk_expect(walk, is_explained(view, grid->ground[cell]));
    }
    check_cell_set(walk, &grid->last, area);
    check_cell_set(walk, &grid->win, area);
    walk_expect(walk, grid->win.count == 0 || walk->actor == SIDE_NONE);
    for (size_t i = 0; i < grid->spot_count; i++)
        check_spot(walk, grid, &grid->spots[i]);
}

static void check_row(const struct walk *walk, const struct view_row *row)
{
    walk_expect(walk, is_ascii(row->label));
    for (size_t i = 0; i < row->count; i++) {
        const struct view_item *item = &row->items[i];
        walk_expect(walk, is_ascii(item->text) && text_is_printable(item->glyph));
        walk_expect(walk, text_width(item->glyph) <= strlen(item->text));
    }
}

static bool is_a_side_or_none(const struct walk *walk, const char *name)
{
    for (size_t side = 0; name && side < walk->sides; side++)
        if (strcmp(walk->game->sides[side].name, name) == 0)
            return true;
    return !name;
}

static void check_table(const struct walk *walk, const struct view_table *table)
{
    size_t cols = view_table_cols(table);
    walk_expect(walk, cols > 0);
    walk_expect(walk, !table->label || fits(table->label, VIEW_LABEL_SIZE));
    for (size_t col = 0; col < cols; col++)
        walk_expect(walk, is_empty_or_fits(table->heads[col], VIEW_LABEL_SIZE));
    for (const struct view_table_row *row = table->rows; row < table->rows + table->count; row++) {
        walk_expect(walk, !row->word[0] || is_word(row->word));
        walk_expect(walk, is_a_side_or_none(walk, row->side));
        for (size_t col = 0; col < VIEW_MAX_TABLE_COLS; col++) {
            walk_expect(walk, is_empty_or_fits(row->cells[col], VIEW_LABEL_SIZE));
            walk_expect(walk, col < cols || !row->cells[col][0]);
        }
    }
}

static void check_zone(const struct walk *walk, const struct view *view,
                       const struct view_zone *zone)
{
    if (zone->kind == ZONE_GRID)
        check_grid(walk, view, &zone->grid);
    else if (zone->kind == ZONE_TABLE)
        check_table(walk, &zone->table);
    else
        check_row(walk, &zone->row);
}

static void check_captions(const struct walk *walk, const struct view *view)
{
    for (size_t i = 0; i < view->value_count; i++)
        walk_expect(walk, fits(view->values[i].label, VIEW_LABEL_SIZE) &&
                              fits(view->values[i].text, VIEW_LABEL_SIZE));
    for (size_t i = 0; i < view->value_count; i++)
        walk_expect(walk, is_a_side_or_none(walk, view->values[i].side));
    move_t usual;
    walk_expect(walk,
                !view->usual[0] || play_find_move(walk->game, walk->state, view->usual, &usual));
    for (size_t i = 0; i < view->choice_count; i++)
        walk_expect(walk, is_word(view->choices[i].word) &&
                              fits(view->choices[i].label, VIEW_LABEL_SIZE));
    for (size_t i = 0; i < view->note_count; i++)
        walk_expect(walk, fits(view->notes[i], VIEW_NOTE_SIZE));
}

static void check_views(const struct walk *walk)
{
    for (int viewer = SIDE_NONE; viewer < (int)walk->sides; viewer++) {
        struct view view;
        play_view(walk->game, walk->state, viewer, &view);
        check_legend(walk, view.legend);
        walk_expect(walk, view.zone_count > 0);
        for (size_t i = 0; i < view.zone_count; i++)
            check_zone(walk, &view, &view.zones[i]);
        check_captions(walk, &view);
    }
}

TEST(views_can_be_drawn_from_their_legend)
{
    walk_every_game(POSITIONS, check_views);
}

static void view_with_bad_parts(const void *state, int viewer, struct view *view)
{
    static const char *const heads[] = {"Only", NULL};
    sale_game.view(state, viewer, view);
    struct view_table_row *row = view_add_table_row(view_add_table(view, "\t", heads));
    view_set_cell(row, 0, "A text that is too long for its cell");
    view_set_cell(row, 1, "Headless");
    text_copy(row->word, sizeof row->word, "a b");
    struct view_grid *grid = view_add_grid(view, 1, 1);
    text_copy(grid->label, sizeof grid->label, "\n");
    grid->block_cols = 2;
    struct view_spot *spot = view_add_spot(grid, "Loud", 1);
    spot->name = "";
    text_copy(spot->price, sizeof spot->price, "£1");
    view_add_choice(view, "blank", "%s", "");
    row->side = view_add_value(view, "Nobody", "0")->side = "nobody";
    text_copy(view->usual, sizeof view->usual, "illegal");
}

TEST(ill_formed_tables_spots_and_choices_are_caught)
{
    static const char *const faults[] = {
        "table->label",     "fits(row->cells", "col < cols",     "row->word",   "grid->label",
        "block_cols",       "spot->cell",      "spot->word",     "spot->name",  "spot->price",
        "choices[i].label", "row->side",       "values[i].side", "view->usual",
    };
    struct game game = sale_game;
    game.view = view_with_bad_parts;
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        walk_expect_broken(&game, check_views, faults[i]);
}

static void check_caps(const struct walk *walk)
{
    int viewers = walk->game->views_differ ? (int)walk->sides : 0;
    for (int viewer = SIDE_NONE; viewer < viewers; viewer++) {
        struct view view;
        play_view(walk->game, walk->state, viewer, &view);
        struct view_overflow overflow = view_total_overflow(&view);
        if (overflow.count == 0)
            continue;
        char broken[VIEW_NOTE_SIZE];
        snprintf(broken, sizeof broken, "a view passes %s", overflow.cap);
        walk_report(walk, broken);
    }
}

TEST(views_keep_within_their_caps)
{
    walk_every_game(POSITIONS_FOR_CAPS, check_caps);
}

/* Only for the second side, and only once it has bid. */
static void view_with_a_spot_too_many(const void *state, int viewer, struct view *view)
{
    const struct sale *sale = state;
    struct view_grid *grid = view_add_grid(view, 1, 1);
    int spots = VIEW_MAX_SPOTS + (viewer == 1 && sale->bids[1] > 0);
    for (int i = 0; i < spots; i++)
        view_add_spot(grid, "spot", 0);
}

TEST(a_cap_passed_late_in_a_round_is_caught_by_name)
{
    struct game game = sale_game;
    game.view = view_with_a_spot_too_many;
    walk_expect_broken(&game, check_caps, "a view passes VIEW_MAX_SPOTS");
}

static void check_shared_view(const struct walk *walk)
{
    for (int side = 0; side < (int)walk->sides && !walk->game->views_differ; side++)
        walk_expect(walk, views_alike(walk->game, walk->state, SIDE_NONE, walk->state, side));
}

TEST(views_differ_only_where_the_game_says_so)
{
    walk_every_game(POSITIONS, check_shared_view);
}

static void add_label(enum axis axis, size_t index, size_t span, bool reversed, struct buf *out)
{
    size_t counted = reversed ? span - 1 - index : index;
    if (axis == AXIS_LETTERS)
        buf_add_char(out, (char)('a' + counted));
    else if (axis == AXIS_NUMBERS)
        buf_add_int(out, (int64_t)counted + 1);
}

/* Each of these adds words with a space after each. */
static void add_grid_words(const struct view_grid *grid, struct buf *words)
{
    for (size_t cell = 0; cell < grid->rows * grid->cols && grid->pick != PICK_SPOT; cell++) {
        add_label(grid->col_axis, cell % grid->cols, grid->cols, grid->cols_reversed, words);
        if (grid->pick == PICK_CELL)
            add_label(grid->row_axis, cell / grid->cols, grid->rows, grid->rows_reversed, words);
        buf_add_char(words, ' ');
    }
    for (size_t i = 0; i < grid->spot_count; i++)
        buf_printf(words, "%s ", grid->spots[i].word);
}

static void add_zone_words(const struct view_zone *zone, struct buf *words)
{
    if (zone->kind == ZONE_GRID)
        add_grid_words(&zone->grid, words);
    else if (zone->kind == ZONE_TABLE)
        for (size_t i = 0; i < zone->table.count; i++)
            buf_printf(words, "%s ", zone->table.rows[i].word);
    else
        for (size_t i = 0; i < zone->row.count; i++)
            buf_printf(words, "%s ", zone->row.items[i].word);
}

static void add_view_words(const struct view *view, struct buf *words)
{
    for (size_t i = 0; i < view->zone_count; i++)
        add_zone_words(&view->zones[i], words);
    for (const struct view_choice *choice = view->choices;
         choice < view->choices + view->choice_count; choice++)
        buf_printf(words, "%s ", choice->word);
}

/* The number of an amount is typed or picked, so only its word need be in the view. */
static void write_words_to_click(const struct walk *walk, move_t move, char text[MOVE_TEXT_SIZE])
{
    struct amount_list amounts;
    play_amounts(walk->game, walk->state, &amounts);
    walk->game->move_text(walk->state, move, text);
    for (size_t i = 0; i < amounts.count; i++)
        if (amount_has_move(amounts.at[i], move))
            text_copy(text, MOVE_TEXT_SIZE, amounts.at[i].word);
}

static void check_words(const struct walk *walk)
{
    if (walk->actor < 0)
        return;
    struct view view;
    play_view(walk->game, walk->state, walk->actor, &view);
    struct buf words = {0};
    buf_add_char(&words, ' ');
    add_view_words(&view, &words);
    for (size_t i = 0; i < walk->moves.count; i++) {
        char text[MOVE_TEXT_SIZE];
        write_words_to_click(walk, walk->moves.at[i], text);
        for (char *rest = text; rest;) {
            char word[MOVE_TEXT_SIZE + 2];
            snprintf(word, sizeof word, " %s ", strsep(&rest, " "));
            walk_expect(walk, strstr(buf_text(&words), word));
        }
    }
    buf_free(&words);
}

TEST(every_word_of_a_move_can_be_clicked_or_has_a_caption)
{
    walk_every_game(POSITIONS, check_words);
}

static void view_with_no_words_in_its_table(const void *state, int viewer, struct view *view)
{
    sale_game.view(state, viewer, view);
    struct view_table *hands = &view->zones[view->zone_count - 1].table;
    for (size_t i = 0; i < hands->count; i++)
        hands->rows[i].word[0] = '\0';
}

TEST(a_word_that_is_missing_from_its_table_is_caught)
{
    struct game game = sale_game;
    game.view = view_with_no_words_in_its_table;
    walk_expect_broken(&game, check_words, "strstr(buf_text(&words), word)");
}

/* Returns a spectator's first grid, which lives in `view`. */
static const struct view_grid *grid_of(const struct walk *walk, const void *state,
                                       struct view *view)
{
    play_view(walk->game, state, SIDE_NONE, view);
    for (size_t i = 0; i < view->zone_count; i++)
        if (view->zones[i].kind == ZONE_GRID)
            return &view->zones[i].grid;
    walk_fail(walk, "a game with cell_taken has a grid");
}

static void check_cell_taken(const struct walk *walk)
{
    if (!walk->game->cell_taken || walk->actor < 0)
        return;
    move_t move = walk->moves.at[rng_below(walk->rng, walk->moves.count)];
    int cell = walk->game->cell_taken(walk->state, move);
    struct view before;
    struct view after;
    const struct view_grid *grid = grid_of(walk, walk->state, &before);
    walk_expect(walk, cell >= -1 && cell < (int)(grid->rows * grid->cols));
    void *next = walk_after(walk, move);
    walk_expect(walk, cell < 0 || grid_of(walk, next, &after)->cells[cell] != grid->cells[cell]);
    free(next);
}

TEST(the_cell_that_a_move_takes_changes)
{
    walk_every_game(POSITIONS, check_cell_taken);
}

/* A grid's cell as seen in a mirror, or with the board turned round. */
static int image_of(const struct view_grid *grid, int cell, bool turned)
{
    int cols = (int)grid->cols;
    if (cell < 0)
        return cell;
    return turned ? (int)grid->rows * cols - 1 - cell : cell / cols * cols + cols - 1 - cell % cols;
}

static bool is_image(const struct walk *walk, const void *state, const void *image, bool turned)
{
    struct view views[2];
    const struct view_grid *a = grid_of(walk, state, &views[0]);
    const struct view_grid *b = grid_of(walk, image, &views[1]);
    for (int cell = 0; cell < (int)(a->rows * a->cols); cell++)
        if (a->cells[cell] != b->cells[image_of(a, cell, turned)])
            return false;
    return true;
}

/* Plays the move that keeps `image` the image of `state`, where `taken` has just been taken. */
static bool follow(const struct walk *walk, const void *state, int taken, void *image, bool turned)
{
    const struct game *game = walk->game;
    struct view view;
    int wanted = image_of(grid_of(walk, state, &view), taken, turned);
    struct move_list moves;
    play_legal(game, image, &moves);
    void *before = alloc_copy(image, game->state_size);
    bool found = false;
    for (size_t i = 0; i < moves.count && !found; i++) {
        if (game->cell_taken(before, moves.at[i]) != wanted)
            continue;
        memcpy(image, before, game->state_size);
        game->apply(image, moves.at[i]);
        found = is_image(walk, state, image, turned);
    }
    free(before);
    return found;
}

/* Plays a round again as its own image, for as long as the rules allow it. */
static void check_image(const struct walk *walk, bool turned)
{
    const struct game *game = walk->game;
    void *state = variant_start(walk->variant);
    void *image = variant_start(walk->variant);
    const char *rest = buf_text(&walk->transcript);
    struct step step;
    bool alike = is_image(walk, state, image, turned);
    while (alike && transcript_read(&rest, walk->variant, state, &step) && step.kind == STEP_MOVE) {
        int taken = game->cell_taken(state, step.move);
        uint64_t before = game->fingerprint(state);
        game->apply(state, step.move);
        walk_expect(walk, game->fingerprint(state) != before);
        alike = follow(walk, state, taken, image, turned);
        walk_expect(walk, !alike || game->fingerprint(image) == game->fingerprint(state));
    }
    free(image);
    free(state);
}

static void check_images(const struct walk *walk)
{
    if (walk->actor == SIDE_NONE && walk->game->fingerprint && walk->game->cell_taken) {
        check_image(walk, false);
        check_image(walk, true);
    }
}

TEST(mirrored_positions_share_a_fingerprint)
{
    walk_every_game(POSITIONS, check_images);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_can_be_drawn_from_their_legend),
        cmocka_unit_test(ill_formed_tables_spots_and_choices_are_caught),
        cmocka_unit_test(views_keep_within_their_caps),
        cmocka_unit_test(a_cap_passed_late_in_a_round_is_caught_by_name),
        cmocka_unit_test(views_differ_only_where_the_game_says_so),
        cmocka_unit_test(every_word_of_a_move_can_be_clicked_or_has_a_caption),
        cmocka_unit_test(a_word_that_is_missing_from_its_table_is_caught),
        cmocka_unit_test(the_cell_that_a_move_takes_changes),
        cmocka_unit_test(mirrored_positions_share_a_fingerprint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
