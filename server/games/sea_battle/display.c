#include "games/sea_battle/display.h"

#include <stdio.h>

#include "base/text.h"
#include "games/sea_battle/sea_battle.h"

static const char *const titles[] = {"Red", "Blue"};

/* By the shot at a cell; with none, only a ship is shown. Each is one character wide, so that the
 * two grids fit side by side. */
static const struct view_symbol legend[] = {
    [SHOT_NONE] = {.key = 's', .text = "#", .glyph = "■", .color = COLOR_WHITE},
    [SHOT_MISS] = {.key = 'o', .text = "o", .glyph = "○", .color = COLOR_CYAN},
    [SHOT_HIT] = {.key = 'x', .text = "X", .color = COLOR_RED},
    [SHOT_WRECK] = {.key = 'w', .text = "*", .color = COLOR_YELLOW},
    {0},
};

static void draw_fleet(const struct fleet *fleet, bool with_ships, struct view_grid *grid)
{
    for (int cell = 0; cell < SEA_CELLS; cell++) {
        enum shot shot = fleet->chart.shots[cell];
        if (shot != SHOT_NONE || (with_ships && fleet_ship_at(fleet, cell) != FLEET_NO_SHIP))
            grid->cells[cell] = legend[shot].key;
    }
}

static void mark_last_shot(const struct sea_battle *game, struct view_grid *grid)
{
    view_mark(&grid->last, game->last_shot);
    if (game->phase != SEA_OVER)
        return;
    const struct fleet *fleet = &game->fleets[game->turn];
    int ship = fleet_ship_at(fleet, game->last_shot);
    for (int nth = 0; nth < fleet_ships[ship].length; nth++)
        view_mark(&grid->win, (size_t)berth_cell(fleet->berths[ship], nth));
}

static void add_waters(const struct sea_battle *game, int side, int viewer, bool is_open,
                       struct view *view)
{
    bool is_own = side == viewer;
    struct view_grid *grid = view_add_grid(view, SEA_SPAN, SEA_SPAN);
    grid->style = GRID_PLAIN;
    grid->secret = is_own && !is_open;
    if (is_own)
        text_copy(grid->label, sizeof grid->label, "Your fleet");
    else
        snprintf(grid->label, sizeof grid->label, "%s's waters", titles[side]);
    /* Both grids have the same cells, so only the one that the viewer plays on can be clicked. */
    if (viewer != SIDE_NONE && is_own != (game->fleets[viewer].placed < FLEET_SHIPS))
        grid->pick = PICK_SPOT;
    draw_fleet(&game->fleets[side], is_own || is_open, grid);
    if (game->last_shot != SEA_NO_SHOT && side == game->turn)
        mark_last_shot(game, grid);
}

/* Such as "5 3 2 afloat": the lengths tell a hunter what is left to find. */
static void add_standing(const struct fleet *fleet, int side, struct view *view)
{
    struct buf lengths = {0};
    for (int ship = 0; ship < FLEET_SHIPS; ship++)
        if (!fleet->chart.sunk[ship])
            buf_printf(&lengths, "%d ", fleet_ships[ship].length);
    struct view_value *standing =
        fleet->placed < FLEET_SHIPS
            ? view_add_value(view, titles[side], "%d of %d placed", fleet->placed, FLEET_SHIPS)
            : view_add_value(view, titles[side], "%safloat",
                             lengths.len > 0 ? buf_text(&lengths) : "none ");
    standing->side = sea_battle_game.sides[side].name;
    buf_free(&lengths);
}

static void note_shot(const struct sea_battle *game, struct view *view)
{
    const struct fleet *target = &game->fleets[game->turn];
    const char *title = titles[!game->turn];
    enum shot shot = target->chart.shots[game->last_shot];
    char cell[MOVE_TEXT_SIZE];
    sea_cell_text(game->last_shot, cell);
    if (shot == SHOT_WRECK)
        view_add_note(view, "%s fired at %s and sank %s's %s.", title, cell, titles[game->turn],
                      fleet_ships[fleet_ship_at(target, game->last_shot)].name);
    else
        view_add_note(view, "%s fired at %s: a %s.", title, cell,
                      shot == SHOT_HIT ? "hit" : "miss");
}

static void note_placing(const struct sea_battle *game, int viewer, struct view *view)
{
    int placed = game->fleets[game->turn].placed;
    if (placed > 0 && placed < FLEET_SHIPS)
        view_add_note(view, "%s placed the %s.", titles[game->turn], fleet_ships[placed - 1].name);
    else if (game->fleets[!game->turn].placed == FLEET_SHIPS)
        view_add_note(view, "%s's fleet is ready.", titles[!game->turn]);
    if (viewer != game->turn || game->phase != SEA_PLACING)
        return;
    view_add_note(view, "Place your %s, %d long: a cell and a direction.", fleet_ships[placed].name,
                  fleet_ships[placed].length);
    view_add_choice(view, "across", "Across");
    view_add_choice(view, "down", "Down");
    view_add_choice(view, "random", "The rest at random");
}

static void display(const struct sea_battle *game, int viewer, bool is_open, struct view *view)
{
    int near_side = viewer == SIDE_NONE ? SEA_RED : viewer;
    view->legend = legend;
    add_waters(game, !near_side, viewer, is_open, view);
    add_waters(game, near_side, viewer, is_open, view);
    for (int side = SEA_RED; side <= SEA_BLUE; side++)
        add_standing(&game->fleets[side], side, view);
    if (game->last_shot == SEA_NO_SHOT)
        note_placing(game, viewer, view);
    else
        note_shot(game, view);
}

void display_sea_battle(const void *state, int viewer, struct view *view)
{
    const struct sea_battle *game = state;
    display(game, viewer, game->phase == SEA_OVER, view);
}

void display_open_sea_battle(const void *state, int viewer, struct view *view)
{
    display(state, viewer, true, view);
}
