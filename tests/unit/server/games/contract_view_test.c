/* What game.h and view.h promise of what sides see, checked on every registered game at the
 * extremes of its options. */
#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "games/play.h"
#include "tests/support/test.h"
#include "tests/support/views.h"
#include "tests/support/walk.h"

enum { POSITIONS = 600 }; /* for each variant */

static bool is_ascii(const char *text)
{
    return text_is_printable(text) && text_width(text) == strlen(text);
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

static void check_grid(const struct walk *walk, const struct view *view,
                       const struct view_grid *grid)
{
    size_t area = grid->rows * grid->cols;
    walk_expect(walk, area > 0);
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
        walk_expect(walk, grid->spots[i].cell < area);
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

/* Text that fills its field has probably been cut short. */
static bool fits(const char *text, size_t size)
{
    return text[0] && is_ascii(text) && strlen(text) + 1 < size;
}

static void check_views(const struct walk *walk)
{
    for (int viewer = SIDE_NONE; viewer < (int)walk->sides; viewer++) {
        struct view view;
        play_view(walk->game, walk->state, viewer, &view);
        check_legend(walk, view.legend);
        walk_expect(walk, view.zone_count > 0);
        for (size_t i = 0; i < view.zone_count; i++)
            if (view.zones[i].kind == ZONE_GRID)
                check_grid(walk, &view, &view.zones[i].grid);
            else
                check_row(walk, &view.zones[i].row);
        for (size_t i = 0; i < view.value_count; i++)
            walk_expect(walk, fits(view.values[i].label, VIEW_LABEL_SIZE) &&
                                  fits(view.values[i].text, VIEW_LABEL_SIZE));
        for (size_t i = 0; i < view.note_count; i++)
            walk_expect(walk, fits(view.notes[i], VIEW_NOTE_SIZE));
    }
}

TEST(views_can_be_drawn_from_their_legend)
{
    walk_every_game(POSITIONS, check_views);
}

static bool look_alike(const struct walk *walk, int viewer, const void *other, int other_viewer)
{
    struct buf a = {0};
    struct buf b = {0};
    bool alike = strcmp(views_text(walk->game, walk->state, viewer, &a),
                        views_text(walk->game, other, other_viewer, &b)) == 0;
    buf_free(&a);
    buf_free(&b);
    return alike;
}

static void check_shared_view(const struct walk *walk)
{
    for (int side = 0; side < (int)walk->sides && !walk->game->views_differ; side++)
        walk_expect(walk, look_alike(walk, SIDE_NONE, walk->state, side));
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

static void add_view_words(const struct view *view, struct buf *words)
{
    for (const struct view_zone *zone = view->zones; zone < view->zones + view->zone_count; zone++)
        if (zone->kind == ZONE_GRID)
            add_grid_words(&zone->grid, words);
        else
            for (size_t i = 0; i < zone->row.count; i++)
                buf_printf(words, "%s ", zone->row.items[i].word);
    for (const struct view_choice *choice = view->choices;
         choice < view->choices + view->choice_count; choice++)
        buf_printf(words, "%s ", choice->word);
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
        walk->game->move_text(walk->state, walk->moves.at[i], text);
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
    void *next = walk_copy(walk);
    walk->game->apply(next, move);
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

static void *resampled(const struct walk *walk, const void *state, int viewer, uint64_t seed)
{
    struct rng rng = {seed};
    void *copy = alloc_copy(state, walk->game->state_size);
    walk->game->resample(copy, viewer, &rng);
    return copy;
}

static void check_same_choice(const struct walk *walk, const void *other)
{
    struct move_list moves;
    play_legal(walk->game, other, &moves);
    walk_expect(walk, moves.count == walk->moves.count);
    walk_expect(walk, memcmp(moves.at, walk->moves.at, moves.count * sizeof moves.at[0]) == 0);
}

static void check_resample(const struct walk *walk)
{
    for (int viewer = SIDE_NONE; viewer < (int)walk->sides && walk->game->resample; viewer++) {
        void *other = resampled(walk, walk->state, viewer, rng_next(walk->rng));
        walk_expect(walk, walk->game->actor(other) == walk->actor);
        walk_expect(walk, look_alike(walk, viewer, other, viewer));
        if (viewer == walk->actor)
            check_same_choice(walk, other);

        /* The viewer cannot tell the two apart, so no trace of either may survive. */
        uint64_t seed = rng_next(walk->rng);
        void *from_real = resampled(walk, walk->state, viewer, seed);
        void *from_other = resampled(walk, other, viewer, seed);
        walk_expect(walk, memcmp(from_real, from_other, walk->game->state_size) == 0);
        free(from_other);
        free(from_real);
        free(other);
    }
}

TEST(resampling_keeps_what_the_viewer_sees_and_nothing_else)
{
    walk_every_game(POSITIONS, check_resample);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_can_be_drawn_from_their_legend),
        cmocka_unit_test(views_differ_only_where_the_game_says_so),
        cmocka_unit_test(every_word_of_a_move_can_be_clicked_or_has_a_caption),
        cmocka_unit_test(the_cell_that_a_move_takes_changes),
        cmocka_unit_test(mirrored_positions_share_a_fingerprint),
        cmocka_unit_test(resampling_keeps_what_the_viewer_sees_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
