/* One side's ships, and what the shots at them have shown. Cells are counted along the rows from
 * a1, at the top left. */
#ifndef GAMES_SEA_BATTLE_FLEET_H
#define GAMES_SEA_BATTLE_FLEET_H

#include "games/game.h"

enum { SEA_SPAN = 10, SEA_CELLS = SEA_SPAN * SEA_SPAN, FLEET_SHIPS = 5, FLEET_NO_SHIP = -1 };

struct ship {
    const char *name;
    int length;
};

/* In the order of placing, the longest first. */
extern const struct ship fleet_ships[FLEET_SHIPS];

/* A berth is where a ship lies: its top or left end, and its heading. */
enum heading { HEADING_ACROSS, HEADING_DOWN, HEADING_COUNT };
enum { SEA_BERTHS = SEA_CELLS * HEADING_COUNT };

static inline int berth_of(int cell, enum heading heading)
{
    return cell * HEADING_COUNT + (int)heading;
}

static inline enum heading berth_heading(int berth)
{
    return (enum heading)(berth % HEADING_COUNT);
}

/* The cells of a ship that lies there, from 0. */
static inline int berth_cell(int berth, int nth)
{
    return berth / HEADING_COUNT + nth * (berth_heading(berth) == HEADING_DOWN ? SEA_SPAN : 1);
}

bool berth_is_on_grid(int berth, int ship);

/* A hit is on a ship that is still afloat; its cells become a wreck when it sinks. */
enum shot { SHOT_NONE, SHOT_MISS, SHOT_HIT, SHOT_WRECK };

/* What everyone knows of a fleet. */
struct chart {
    uint8_t shots[SEA_CELLS]; /* enum shot */
    bool sunk[FLEET_SHIPS];
};

int chart_ships_afloat(const struct chart *chart);
/* Whether a ship that is afloat could lie there, and if so over how many hits. */
bool chart_allows(const struct chart *chart, int berth, int ship, int *hits);

struct fleet {
    struct chart chart;
    uint8_t placed;              /* how many ships */
    uint8_t berths[FLEET_SHIPS]; /* secret while the ship is afloat */
};

/* FLEET_NO_SHIP for open water. */
int fleet_ship_at(const struct fleet *fleet, int cell);
/* The ship that the next to be placed would cross in a berth on the grid, or FLEET_NO_SHIP. */
int fleet_ship_in_the_way(const struct fleet *fleet, int berth);
/* Charts a shot at a cell that has had none. */
void fleet_take_shot(struct fleet *fleet, int cell);

#endif
