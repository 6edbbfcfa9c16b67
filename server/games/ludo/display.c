#include "games/ludo/display.h"

#include <stdio.h>

#include "games/ludo/ludo.h"

enum { QUARTER = LUDO_TRACK / LUDO_CORNERS };

static const struct view_symbol legend[] = {RACE_SYMBOLS, {0}};

static size_t cell_at(int corner, int at, int token)
{
    static const struct {
        int row, col;
    } track[QUARTER] = {{4, 0}, {4, 1}, {4, 2}, {4, 3}, {4, 4},
                        {3, 4}, {2, 4}, {1, 4}, {0, 4}, {0, 5}};
    if (at == LUDO_YARD)
        return race_cell(1 + token / 2, 1 + token % 2, corner);
    if (at >= LUDO_HOME)
        return race_cell(RACE_SPAN / 2, 1 + at - LUDO_HOME, corner);
    return race_cell(track[at % QUARTER].row, track[at % QUARTER].col, corner + at / QUARTER);
}

static size_t cell_of(const struct ludo *ludo, int side, int token)
{
    return cell_at(ludo_corner(ludo, side), ludo->at[side][token], token);
}

static void add_ground(const struct ludo *ludo, struct view_grid *grid)
{
    for (int at = 0; at < LUDO_TRACK; at++)
        grid->ground[cell_at(0, at, 0)] = RACE_TRACK_KEY;
    for (int side = 0; side < ludo->circle.sides; side++) {
        int corner = ludo_corner(ludo, side);
        grid->ground[cell_at(corner, 0, 0)] = race_arrow_key(corner);
        for (int at = LUDO_HOME; at < LUDO_END; at++)
            grid->ground[cell_at(corner, at, 0)] = race_titles[side][0];
        for (int token = 0; token < ludo->tokens; token++)
            grid->ground[cell_at(corner, LUDO_YARD, token)] = RACE_WAITING_KEY;
    }
}

static void add_tokens(const struct ludo *ludo, int side, struct view_grid *grid)
{
    for (int token = 0; token < ludo->tokens; token++) {
        size_t cell = cell_of(ludo, side, token);
        grid->cells[cell] = race_piece_key(side, token);
        if (ludo_tokens_home(ludo, side) == ludo->tokens)
            view_mark(&grid->win, cell);
        if (ludo->die != 0 && side == ludo->circle.turn) {
            char word[VIEW_WORD_SIZE];
            race_piece_word(side, token, word);
            view_add_spot(grid, word, cell);
        }
    }
}

static void add_board(const struct ludo *ludo, struct view *view)
{
    struct view_grid *grid = race_add_grid(view);
    add_ground(ludo, grid);
    for (int side = 0; side < ludo->circle.sides; side++)
        if (circle_is_playing(&ludo->circle, side))
            add_tokens(ludo, side, grid);

    struct ludo_token mover = ludo->news.mover;
    if (mover.side == SIDE_NONE || mover.number == LUDO_PASS ||
        !circle_is_playing(&ludo->circle, mover.side))
        return;
    view_mark(&grid->last, cell_at(ludo_corner(ludo, mover.side), ludo->news.from, mover.number));
    view_mark(&grid->last, cell_of(ludo, mover.side, mover.number));
}

static void add_die(const struct ludo *ludo, struct view *view)
{
    struct view_item *die = view_add_item(view_add_row(view, "Die"));
    die->text[0] = (char)('0' + ludo->die);
    die->color = ludo_game.sides[ludo->circle.turn].color;
}

static void add_standings(const struct ludo *ludo, struct view *view)
{
    for (int side = 0; side < ludo->circle.sides; side++) {
        struct view_value *standing =
            circle_is_playing(&ludo->circle, side)
                ? view_add_value(view, race_titles[side], "%d of %d home",
                                 ludo_tokens_home(ludo, side), ludo->tokens)
                : view_add_value(view, race_titles[side], "retired");
        standing->side = ludo_game.sides[side].name;
    }
}

static void note_move(const struct ludo_news *news, struct view *view)
{
    const char *title = race_titles[news->mover.side];
    if (news->mover.number == LUDO_PASS) {
        view_add_note(view, "%s passed on a %d.", title, news->die);
        return;
    }
    char capture[VIEW_LABEL_SIZE] = "";
    if (news->victim.side != SIDE_NONE)
        snprintf(capture, sizeof capture, ", capturing %c%d", race_titles[news->victim.side][0],
                 news->victim.number + 1);
    const char *where = "";
    if (news->from == LUDO_YARD)
        where = " out";
    else if (news->from < LUDO_HOME && news->from + news->die >= LUDO_HOME)
        where = " home";
    view_add_note(view, "%s moved %c%d%s with a %d%s.", title, title[0], news->mover.number + 1,
                  where, news->die, capture);
}

static void note_unused_rolls(const struct ludo_news *news, int side, struct view *view)
{
    char rolls[sizeof "6, " * LUDO_MAX_UNUSED] = "";
    char *end = rolls;
    for (int i = 0; i < news->unused_count[side]; i++) {
        end = stpcpy(end, i > 0 ? ", " : "");
        *end++ = (char)('0' + news->unused[side][i]);
    }
    if (end > rolls)
        view_add_note(view, "%s rolled %s: no move.", race_titles[side], rolls);
}

static void add_notes(const struct ludo *ludo, struct view *view)
{
    const struct ludo_news *news = &ludo->news;
    if (news->mover.side != SIDE_NONE)
        note_move(news, view);
    for (int i = 0; i < ludo->circle.sides; i++)
        note_unused_rolls(news, (news->first_to_roll + i) % ludo->circle.sides, view);
    if (ludo->die != 0)
        view_add_note(view, "%s rolled %d.", race_titles[ludo->circle.turn], ludo->die);
    if (ludo->ending == LUDO_OUT_OF_ROLLS)
        view_add_note(view, "That was the last roll that a round may have.");
}

void display_ludo(const void *state, int viewer, struct view *view)
{
    (void)viewer;
    const struct ludo *ludo = state;
    view->legend = legend;
    view_add_choice(view, "pass", "Pass");
    add_board(ludo, view);
    if (ludo->die != 0)
        add_die(ludo, view);
    add_standings(ludo, view);
    add_notes(ludo, view);
}
