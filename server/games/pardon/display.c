#include "games/pardon/display.h"

#include "base/text.h"
#include "games/pardon/notation.h"
#include "games/play.h"

enum { SLIDE_KEY = '=', HOME_KEY = '@' };

/* In the first quarter the track is the top row. Its square 0 is the one after the lane's turning.
 */
enum { LANE_COL = 2, FIRST_SQUARE_COL = LANE_COL + 1 };

static const struct view_symbol legend[] = {
    RACE_SYMBOLS,
    {.key = SLIDE_KEY, .text = "~", .color = COLOR_CYAN},
    {.key = HOME_KEY, .text = "H", .glyph = "⌂"},
    {0},
};

static size_t cell_at(int corner, int place)
{
    if (place == PLACE_START)
        return race_cell(1, FIRST_SQUARE_COL + PLACE_ENTRY, corner);
    if (place >= PLACE_LANE)
        return race_cell(1 + place - PLACE_LANE, LANE_COL, corner);
    int along = FIRST_SQUARE_COL + place;
    return race_cell(0, along % TRACK_QUARTER, corner + along / TRACK_QUARTER);
}

static size_t cell_of(const struct track *track, int pawn)
{
    return cell_at(race_corner(&track->circle, pawn_side(pawn)), track_place(track, pawn));
}

static void add_ground(const struct circle *circle, struct view_grid *grid)
{
    for (int place = 0; place < TRACK_SQUARES; place++)
        grid->ground[cell_at(0, place)] = RACE_TRACK_KEY;
    for (int corner = 0; corner < RACE_CORNERS; corner++) {
        grid->ground[cell_at(corner, SLIDE_HEAD)] = race_arrow_key(corner);
        for (int further = 1; further <= SLIDE_LENGTH; further++)
            grid->ground[cell_at(corner, SLIDE_HEAD + further)] = SLIDE_KEY;
    }
    for (int side = 0; side < circle->sides; side++) {
        int corner = race_corner(circle, side);
        grid->ground[cell_at(corner, PLACE_START)] = RACE_WAITING_KEY;
        for (int place = PLACE_LANE; place < PLACE_HOME; place++)
            grid->ground[cell_at(corner, place)] = race_titles[side][0];
        grid->ground[cell_at(corner, PLACE_HOME)] = HOME_KEY;
    }
}

/* Every side's pawns are spots, since a move may name a rival. */
static void add_stack(const struct track *track, int top, struct view_grid *grid)
{
    int side = pawn_side(top);
    int place = track_place(track, top);
    int count = track_count(track, side, place);
    size_t cell = cell_of(track, top);
    char word[VIEW_WORD_SIZE];
    race_piece_word(side, pawn_piece(top), word);
    grid->cells[cell] = race_piece_key(side, pawn_piece(top));
    view_add_spot(grid, word, cell)->count = count > 1 ? (uint16_t)count : 0;
    if (place == PLACE_HOME && count == RACE_PIECES)
        view_mark(&grid->win, cell);
}

static void mark_last_move(const struct pardon *game, struct view_grid *grid)
{
    const struct pardon_news *news = &game->news;
    const struct circle *circle = &game->track.circle;
    if (news->move.action == ACTION_PASS || !circle_is_playing(circle, news->side))
        return;
    size_t from = cell_at(race_corner(circle, news->side), news->from);
    size_t to = cell_of(&game->track, news->move.pawn);
    view_mark(&grid->last, from);
    /* A pawn that goes backward onto a slide may come to rest where it was. */
    if (to != from)
        view_mark(&grid->last, to);
}

static void add_board(const struct pardon *game, struct view *view)
{
    const struct track *track = &game->track;
    struct view_grid *grid = race_add_grid(view);
    add_ground(&track->circle, grid);
    for (int pawn = 0; pawn < track->circle.sides * RACE_PIECES; pawn++)
        if (circle_is_playing(&track->circle, pawn_side(pawn)) &&
            track_top_of_stack(track, pawn) == pawn)
            add_stack(track, pawn, grid);
    mark_last_move(game, grid);
}

static void add_card(const struct pardon *game, struct view *view)
{
    struct view_item *card = view_add_item(view_add_row(view, "Card"));
    text_copy(card->text, sizeof card->text, pardon_card_name(game->card));
    card->color = pardon_game.sides[game->track.circle.turn].color;
}

static void add_choices(int card, struct view *view)
{
    view_add_choice(view, "pass", "Pass");
    if (card == CARD_OR_REVERSE)
        view_add_choice(view, "reverse", "Back 1");
    if (card == CARD_OR_REVERSE || card == CARD_OR_SWAP)
        view_add_choice(view, pardon_card_name(card), "Forward %d", card);
    for (int steps = 1; steps <= CARD_SPLIT && card == CARD_SPLIT; steps++)
        view_add_choice(view, pardon_card_name(steps), "%d", steps);
}

static void add_standings(const struct track *track, struct view *view)
{
    for (int side = 0; side < track->circle.sides; side++) {
        struct view_value *standing =
            circle_is_playing(&track->circle, side)
                ? view_add_value(view, race_titles[side], "%d start, %d home",
                                 track_count(track, side, PLACE_START),
                                 track_count(track, side, PLACE_HOME))
                : view_add_value(view, race_titles[side], "retired");
        standing->side = pardon_game.sides[side].name;
    }
}

static void note_move(const struct pardon *game, struct view *view)
{
    const struct pardon_news *news = &game->news;
    const char *title = race_titles[news->side];
    struct pawn_move move = news->move;
    struct pawn_name pawn = pardon_pawn_name(move.pawn);
    struct pawn_name rival = pardon_pawn_name(move.rival);
    bool is_home = track_place(&game->track, move.pawn) == PLACE_HOME;
    if (move.action == ACTION_PASS)
        view_add_note(view, "%s could not use the %s.", title, pardon_card_name(news->card));
    else if (move.action == ACTION_ENTER)
        view_add_note(view, "%s brought %s out.", title, pawn.text);
    else if (move.action == ACTION_SWAP)
        view_add_note(view, "%s swapped %s with %s.", title, pawn.text, rival.text);
    else if (move.action == ACTION_REPLACE)
        view_add_note(view, "%s put %s in %s's place. Pardon!", title, pawn.text, rival.text);
    else
        view_add_note(view, "%s moved %s %s %d%s.", title, pawn.text,
                      move.action == ACTION_FORWARD ? "forward" : "back", move.steps,
                      is_home ? ", and home" : "");
}

static void note_aftermath(const struct pardon_news *news, struct view *view)
{
    struct buf bumped = {0};
    for (int pawn = 0; pawn < TRACK_PAWNS; pawn++)
        if (news->aftermath.bumped[pawn])
            buf_printf(&bumped, "%s%s", bumped.len > 0 ? ", " : "", pardon_pawn_name(pawn).text);
    struct pawn_name pawn = pardon_pawn_name(news->move.pawn);
    if (bumped.len > 0)
        view_add_note(view, "%s %sbumped %s back to the start.", pawn.text,
                      news->aftermath.slid ? "slid and " : "", buf_text(&bumped));
    else if (news->aftermath.slid)
        view_add_note(view, "%s slid %d further.", pawn.text, SLIDE_LENGTH);
    buf_free(&bumped);
}

static const char *help_with(int card)
{
    switch (card) {
    case CARD_BACKWARD:
        return "go backward";
    case CARD_SPLIT:
        return "one pawn, or split by two";
    case CARD_OR_REVERSE:
        return "forward, or back 1";
    case CARD_OR_SWAP:
        return "forward, or swap";
    case CARD_PARDON:
        return "start onto a rival";
    default:
        return card <= CARD_LAST_TO_ENTER ? "forward, or come out" : "go forward";
    }
}

static void add_notes(const struct pardon *game, struct view *view)
{
    const struct pardon_news *news = &game->news;
    const char *title = race_titles[game->track.circle.turn];
    if (news->card != CARD_NONE)
        note_move(game, view);
    note_aftermath(news, view);
    for (size_t i = 0; i < news->unused_count; i++)
        view_add_note(view, "%s drew the %s: no move.", race_titles[news->unused[i].side],
                      pardon_card_name(news->unused[i].card));
    if (game->steps_owed > 0)
        view_add_note(view, "%s has %d left for another pawn.", title, game->steps_owed);
    else if (game->card != CARD_NONE)
        view_add_note(view, "%s drew the %s: %s.", title, pardon_card_name(game->card),
                      help_with(game->card));
    else if (game->ending == PARDON_OUT_OF_DRAWS)
        view_add_note(view, "That was the last card that a round may have.");
}

void display_pardon(const void *state, int viewer, struct view *view)
{
    (void)viewer;
    const struct pardon *game = state;
    view->legend = legend;
    add_board(game, view);
    if (game->card != CARD_NONE) {
        add_card(game, view);
        add_choices(game->card, view);
    }
    add_standings(&game->track, view);
    add_notes(game, view);
    play_offer_forced_move(&pardon_game, state, view);
}
