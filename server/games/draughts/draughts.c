/* English draughts: the course of a round, and its view. */
#include "games/draughts/draughts.h"

#include "games/draughts/notation.h"
#include "games/play.h"

static const char *const titles[] = {"Black", "White"};

/* A man and a king for each side. */
static const struct view_symbol legend[] = {
    {.key = 'b', .text = "b", .glyph = "●", .color = COLOR_BLACK, .shape = SHAPE_DISC},
    {.key = 'B', .text = "B", .glyph = "♚", .color = COLOR_BLACK},
    {.key = 'w', .text = "w", .glyph = "○", .color = COLOR_WHITE, .shape = SHAPE_RING},
    {.key = 'W', .text = "W", .glyph = "♔", .color = COLOR_WHITE},
    {0},
};

static void start(void *state, const struct game_options *options)
{
    (void)options;
    struct draughts *game = state;
    draughts_set_up(&game->position);
}

static int actor(const void *state)
{
    const struct draughts *game = state;
    const struct draughts_position *position = &game->position;
    bool goes_on = position->quiet_turns < DRAUGHTS_QUIET_TURNS && draughts_can_move(position);
    return goes_on ? position->turn : SIDE_NONE;
}

static int turn_in_progress(const void *state)
{
    const struct draughts *game = state;
    return game->position.jumper ? game->position.turn : SIDE_NONE;
}

static void legal(const void *state, struct move_list *moves)
{
    const struct draughts *game = state;
    draughts_add_moves(&game->position, moves);
}

static void apply(void *state, move_t move)
{
    struct draughts *game = state;
    struct draughts_position *position = &game->position;
    struct draughts_news *news = &game->news;
    int from = draughts_from(move);
    int to = draughts_to(position, move);
    if (!position->jumper)
        *news = (struct draughts_news){
            .side = position->turn,
            .jumped = draughts_must_jump(position),
            .length = 1,
            .path = {(uint8_t)from},
        };
    news->path[news->length++] = (uint8_t)to;
    bool was_king = position->kings & squares_only(from);
    draughts_play(position, move);
    news->crowned = !was_king && (position->kings & squares_only(to));
}

static void outcome(const void *state, struct outcome *outcome)
{
    const struct draughts *game = state;
    const struct draughts_position *position = &game->position;
    if (draughts_can_move(position)) {
        outcome->reason = "forty";
        return;
    }
    outcome->place[!position->turn] = 1;
    outcome->reason = position->pieces[position->turn] ? "blocked" : "captured";
}

static void move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    const struct draughts *game = state;
    draughts_write_move(&game->position, move, ' ', text);
}

static void move_label(const void *state, move_t move, char label[MOVE_LABEL_SIZE])
{
    const struct draughts *game = state;
    char sign = draughts_must_jump(&game->position) ? 'x' : '-';
    draughts_write_move(&game->position, move, sign, label);
}

static bool parse(const void *state, const char *typed, move_t *move, struct buf *why)
{
    const struct draughts *game = state;
    return draughts_read_move(&game->position, typed, move, why);
}

static uint64_t fingerprint(const void *state)
{
    const struct draughts *game = state;
    return draughts_key(&game->position);
}

/* White sees the board turned round. */
static size_t cell_of(int square, int viewer)
{
    int cell =
        (DRAUGHTS_SPAN - 1 - square / DRAUGHTS_SPAN) * DRAUGHTS_SPAN + square % DRAUGHTS_SPAN;
    return (size_t)(viewer == DRAUGHTS_WHITE ? DRAUGHTS_SQUARES - 1 - cell : cell);
}

static char key_at(const struct draughts_position *position, int square)
{
    bool is_king = position->kings & squares_only(square);
    for (int side = DRAUGHTS_BLACK; side <= DRAUGHTS_WHITE; side++)
        if (position->pieces[side] & squares_only(square))
            return legend[2 * side + is_king].key;
    return VIEW_EMPTY;
}

static void add_board(const struct draughts *game, int viewer, struct view *view)
{
    struct view_grid *grid = view_add_grid(view, DRAUGHTS_SPAN, DRAUGHTS_SPAN);
    grid->style = GRID_CHECKERED;
    grid->rows_reversed = viewer != DRAUGHTS_WHITE;
    grid->cols_reversed = viewer == DRAUGHTS_WHITE;
    for (int square = 0; square < DRAUGHTS_SQUARES; square++)
        grid->cells[cell_of(square, viewer)] = key_at(&game->position, square);
    /* A king's jumps may bring it back to a square, which is marked only once. */
    const uint8_t *path = game->news.path;
    for (size_t i = 0; i < game->news.length; i++)
        if (!memchr(path, path[i], i))
            view_mark(&grid->last, cell_of(path[i], viewer));
}

static void add_counts(const struct draughts_position *position, struct view *view)
{
    for (int side = DRAUGHTS_BLACK; side <= DRAUGHTS_WHITE; side++) {
        int pieces = squares_count(position->pieces[side]);
        view_add_value(view, titles[side], "%d left", pieces)->side =
            draughts_game.sides[side].name;
    }
    int turns_left = DRAUGHTS_QUIET_TURNS - position->quiet_turns;
    if (turns_left > 0 && turns_left <= DRAUGHTS_QUIET_TURNS / 2)
        view_add_value(view, "Draw in", "%d turn%s", turns_left, turns_left == 1 ? "" : "s");
}

static void note_last_turn(const struct draughts_news *news, struct view *view)
{
    struct buf path = {0};
    for (size_t i = 0; i < news->length; i++) {
        if (i > 0)
            buf_add_char(&path, news->jumped ? 'x' : '-');
        buf_add_text(&path, draughts_square_name(news->path[i]).text);
    }
    view_add_note(view, "%s played %s%s.", titles[news->side], buf_text(&path),
                  news->crowned ? " and has a new king" : "");
    buf_free(&path);
}

static void add_notes(const struct draughts *game, struct view *view)
{
    const struct draughts_position *position = &game->position;
    const char *title = titles[position->turn];
    if (game->news.length > 0)
        note_last_turn(&game->news, view);
    if (!draughts_can_move(position))
        view_add_note(view, "%s has no move left.", title);
    else if (actor(game) == SIDE_NONE)
        view_add_note(view, "Forty turns each with no capture and no man moved.");
    else if (position->jumper)
        view_add_note(view, "%s must jump again from %s.", title,
                      draughts_square_name(squares_first(position->jumper)).text);
    else if (draughts_must_jump(position))
        view_add_note(view, "%s must jump.", title);
}

static void view(const void *state, int viewer, struct view *view)
{
    const struct draughts *game = state;
    view->legend = legend;
    add_board(game, viewer, view);
    add_counts(&game->position, view);
    add_notes(game, view);
    play_offer_forced_move(&draughts_game, state, view);
}

const struct game draughts_game = {
    .id = "draughts",
    .title = "Draughts",
    .rules = "The English game, also called checkers. Black begins. A man steps one square "
             "diagonally forward, and captures by jumping over an opponent's piece to the empty "
             "square beyond. On the far row it is crowned, which ends the turn; a king steps and "
             "jumps backward too. Where letters stand for the pieces, kings are the capitals.\n"
             "You must jump when you can, and go on jumping with that piece for as long as it can, "
             "but you may choose between jumps. A side with no move loses. Forty turns each with "
             "no capture and no move of a man draw the round.\n"
             "To move, type two squares (c3 d4, c3-d4, c3xe5). Give a multiple jump one jump at a "
             "time.\n",
    .rules_version = 1,
    .sides = {{"black", COLOR_BLACK}, {"white", COLOR_WHITE}},
    .endings =
        (const struct game_ending[]){
            {"captured", .how = "by capturing every piece"},
            {"blocked", .how = "by leaving no move"},
            {"forty", .how = "by the forty-move rule"},
            {0},
        },
    .state_size = sizeof(struct draughts),
    .start = start,
    .actor = actor,
    .legal = legal,
    .apply = apply,
    .outcome = outcome,
    .move_text = move_text,
    .view = view,
    .views_differ = true,
    .parse = parse,
    .move_label = move_label,
    .turn_in_progress = turn_in_progress,
    .fingerprint = fingerprint,
};
