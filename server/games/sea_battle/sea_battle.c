/* The rules of Sea Battle, and its moves as text. */
#include "games/sea_battle/sea_battle.h"

#include <ctype.h>
#include <stdio.h>

#include "base/text.h"
#include "games/board.h"
#include "games/sea_battle/display.h"
#include "games/sea_battle/guess.h"

/* For the names of cells, and their other spellings. */
static const struct board empty_sea = {.rows = SEA_SPAN, .cols = SEA_SPAN};

/* For each heading, its word in a move and then its other spellings. */
static const char *const *const heading_words[HEADING_COUNT] = {
    [HEADING_ACROSS] = (const char *const[]){"across", "a", "right", "r", "h", NULL},
    [HEADING_DOWN] = (const char *const[]){"down", "d", "v", NULL},
};

static void start(void *state, const struct game_options *options)
{
    (void)options;
    struct sea_battle *game = state;
    game->last_shot = SEA_NO_SHOT;
}

static int actor(const void *state)
{
    const struct sea_battle *game = state;
    if (game->phase == SEA_OVER)
        return SIDE_NONE;
    return game->phase == SEA_SCATTERING ? SIDE_CHANCE : game->turn;
}

static int turn_in_progress(const void *state)
{
    const struct sea_battle *game = state;
    bool has_begun = game->phase == SEA_PLACING && game->fleets[game->turn].placed > 0;
    return has_begun ? game->turn : SIDE_NONE;
}

static void legal(const void *state, struct move_list *moves)
{
    const struct sea_battle *game = state;
    if (game->phase == SEA_FIRING) {
        for (int cell = 0; cell < SEA_CELLS; cell++)
            if (game->fleets[!game->turn].chart.shots[cell] == SHOT_NONE)
                move_list_add(moves, cell);
        return;
    }
    if (game->phase == SEA_PLACING)
        move_list_add(moves, SEA_RANDOM);
    const struct fleet *fleet = &game->fleets[game->turn];
    for (int berth = 0; berth < SEA_BERTHS; berth++)
        if (berth_is_on_grid(berth, fleet->placed) &&
            fleet_ship_in_the_way(fleet, berth) == FLEET_NO_SHIP)
            move_list_add(moves, berth);
}

static void place(struct sea_battle *game, int berth)
{
    struct fleet *fleet = &game->fleets[game->turn];
    fleet->berths[fleet->placed++] = (uint8_t)berth;
    if (fleet->placed < FLEET_SHIPS)
        return;
    game->phase = game->turn == SEA_RED ? SEA_PLACING : SEA_FIRING;
    game->turn = !game->turn;
}

static void fire(struct sea_battle *game, int cell)
{
    game->turn = !game->turn;
    game->last_shot = (uint8_t)cell;
    struct fleet *target = &game->fleets[game->turn];
    fleet_take_shot(target, cell);
    if (chart_ships_afloat(&target->chart) == 0)
        game->phase = SEA_OVER;
}

static void apply(void *state, move_t move)
{
    struct sea_battle *game = state;
    if (game->phase == SEA_FIRING)
        fire(game, move);
    else if (move == SEA_RANDOM)
        game->phase = SEA_SCATTERING;
    else
        place(game, move);
}

static void outcome(const void *state, struct outcome *outcome)
{
    const struct sea_battle *game = state;
    outcome->place[!game->turn] = 1;
    outcome->reason = "sunk";
}

static void resample(void *state, int viewer, struct rng *rng)
{
    struct sea_battle *game = state;
    for (int side = SEA_RED; side <= SEA_BLUE && game->phase != SEA_OVER; side++)
        if (side != viewer)
            guess_fleet(&game->fleets[side], rng);
}

/* A spectator's first grid is Blue's waters, so Red's shots are all that statistics count. */
static int cell_taken(const void *state, move_t move)
{
    const struct sea_battle *game = state;
    return game->phase == SEA_FIRING && game->turn == SEA_RED ? move : -1;
}

static bool is_berth(const struct sea_battle *game, move_t move)
{
    return game->phase != SEA_FIRING && move != SEA_RANDOM;
}

void sea_cell_text(int cell, char text[MOVE_TEXT_SIZE])
{
    board_cell_text(&empty_sea, cell, text);
}

static void move_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    if (move == SEA_RANDOM) {
        text_copy(text, MOVE_TEXT_SIZE, "random");
    } else if (is_berth(state, move)) {
        size_t len = board_cell_text(&empty_sea, berth_cell(move, 0), text);
        snprintf(text + len, MOVE_TEXT_SIZE - len, " %s", heading_words[berth_heading(move)][0]);
    } else {
        sea_cell_text(move, text);
    }
}

static bool secret_text(const void *state, move_t move, char text[MOVE_TEXT_SIZE])
{
    const struct sea_battle *game = state;
    if (!is_berth(game, move))
        return false;
    text_copy(text, MOVE_TEXT_SIZE, fleet_ships[game->fleets[game->turn].placed].name);
    return true;
}

/* A shot's label is its text: to tell a hit from a miss would give the ships away. */
static void move_label(const void *state, move_t move, char label[MOVE_LABEL_SIZE])
{
    char ship[MOVE_TEXT_SIZE];
    char text[MOVE_TEXT_SIZE];
    move_text(state, move, text);
    if (secret_text(state, move, ship))
        snprintf(label, MOVE_LABEL_SIZE, "%s %s", ship, text);
    else
        text_copy(label, MOVE_LABEL_SIZE, text);
}

/* Splits "c3 down" or "c3d" after its cell. False if no heading follows. */
static bool split_berth(const char *typed, char cell[TYPED_MOVE_SIZE], enum heading *heading)
{
    size_t len = strlen(typed);
    while (len > 0 && isalpha((unsigned char)typed[len - 1]))
        len--;
    text_copy(cell, len + 1, typed);
    for (*heading = 0; *heading < HEADING_COUNT && len > 0; ++*heading)
        if (text_index(heading_words[*heading], typed + len) >= 0)
            return true;
    return false;
}

static bool parse_berth(const struct fleet *fleet, const char *typed, move_t *berth,
                        struct buf *why)
{
    const struct ship *ship = &fleet_ships[fleet->placed];
    char typed_cell[TYPED_MOVE_SIZE];
    enum heading heading;
    int cell;
    if (!split_berth(typed, typed_cell, &heading)) {
        buf_printf(why,
                   "Place your %s by its top or left end and a direction (c3 across, c3 down), "
                   "or type random.",
                   ship->name);
        return false;
    }
    if (!board_parse_empty_cell(&empty_sea, typed_cell, &cell, why))
        return false;
    *berth = berth_of(cell, heading);
    if (!berth_is_on_grid(*berth, fleet->placed)) {
        buf_printf(why, "Your %s is %d cells long, and would run off the grid.", ship->name,
                   ship->length);
        return false;
    }
    int other = fleet_ship_in_the_way(fleet, *berth);
    if (other != FLEET_NO_SHIP)
        buf_printf(why, "Your %s would cross your %s.", ship->name, fleet_ships[other].name);
    return other == FLEET_NO_SHIP;
}

static bool parse_shot(const struct chart *chart, const char *typed, move_t *cell, struct buf *why)
{
    if (!board_parse_empty_cell(&empty_sea, typed, cell, why))
        return false;
    if (chart->shots[*cell] == SHOT_NONE)
        return true;
    char name[MOVE_TEXT_SIZE];
    sea_cell_text(*cell, name);
    buf_printf(why, "You have already fired at %s. Choose another cell.", name);
    return false;
}

static bool parse(const void *state, const char *typed, move_t *move, struct buf *why)
{
    const struct sea_battle *game = state;
    if (game->phase == SEA_FIRING)
        return parse_shot(&game->fleets[!game->turn].chart, typed, move, why);
    *move = SEA_RANDOM;
    return strcasecmp(typed, "random") == 0 ||
           parse_berth(&game->fleets[game->turn], typed, move, why);
}

const struct game sea_battle_game = {
    .id = "sea-battle",
    .title = "Sea Battle",
    .rules = "Each side hides five ships on its own grid: a flagship of 5 cells, a frigate of 4, a "
             "corvette and a sloop of 3, and a launch of 2. They lie across or down, and may touch "
             "but not cross. Red places all five, and then Blue does.\n"
             "Then the sides take turns to fire one shot, Red first. A ship sinks when all its "
             "cells are hit, and its wreck is shown. The first to sink the whole fleet wins. On "
             "the grids, # is a ship, o a miss, X a hit and * a wreck.\n"
             "To place a ship, give its top or left end and a direction (c3 across, c3 down), or "
             "type random for all that are left. To fire, type a cell (c3).\n",
    .rules_version = 1,
    .sides = {{"red", COLOR_RED}, {"blue", COLOR_BLUE}},
    .endings = (const struct game_ending[]){{"sunk", .how = "by sinking the fleet"}, {0}},
    .state_size = sizeof(struct sea_battle),
    .start = start,
    .actor = actor,
    .legal = legal,
    .apply = apply,
    .outcome = outcome,
    .move_text = move_text,
    .view = display_sea_battle,
    .uses_chance = true,
    .views_differ = true,
    .parse = parse,
    .move_label = move_label,
    .turn_in_progress = turn_in_progress,
    .secret_text = secret_text,
    .open_view = display_open_sea_battle,
    .resample = resample,
    .cell_taken = cell_taken,
};
