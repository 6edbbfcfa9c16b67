#include "games/sea_battle/fleet.h"

const struct ship fleet_ships[FLEET_SHIPS] = {
    {"flagship", 5}, {"frigate", 4}, {"corvette", 3}, {"sloop", 3}, {"launch", 2},
};

bool berth_is_on_grid(int berth, int ship)
{
    int end = berth_cell(berth, 0);
    int along = berth_heading(berth) == HEADING_DOWN ? end / SEA_SPAN : end % SEA_SPAN;
    return along + fleet_ships[ship].length <= SEA_SPAN;
}

int chart_ships_afloat(const struct chart *chart)
{
    int afloat = 0;
    for (int ship = 0; ship < FLEET_SHIPS; ship++)
        afloat += !chart->sunk[ship];
    return afloat;
}

static int count_shots(const struct chart *chart, int berth, int ship, enum shot shot)
{
    int count = 0;
    for (int nth = 0; nth < fleet_ships[ship].length; nth++)
        count += chart->shots[berth_cell(berth, nth)] == shot;
    return count;
}

bool chart_allows(const struct chart *chart, int berth, int ship, int *hits)
{
    if (!berth_is_on_grid(berth, ship))
        return false;
    *hits = count_shots(chart, berth, ship, SHOT_HIT);
    int untried = count_shots(chart, berth, ship, SHOT_NONE);
    return untried > 0 && *hits + untried == fleet_ships[ship].length;
}

int fleet_ship_at(const struct fleet *fleet, int cell)
{
    for (int ship = 0; ship < fleet->placed; ship++)
        for (int nth = 0; nth < fleet_ships[ship].length; nth++)
            if (berth_cell(fleet->berths[ship], nth) == cell)
                return ship;
    return FLEET_NO_SHIP;
}

int fleet_ship_in_the_way(const struct fleet *fleet, int berth)
{
    int found = FLEET_NO_SHIP;
    for (int nth = 0; nth < fleet_ships[fleet->placed].length && found == FLEET_NO_SHIP; nth++)
        found = fleet_ship_at(fleet, berth_cell(berth, nth));
    return found;
}

void fleet_take_shot(struct fleet *fleet, int cell)
{
    struct chart *chart = &fleet->chart;
    int ship = fleet_ship_at(fleet, cell);
    chart->shots[cell] = ship == FLEET_NO_SHIP ? SHOT_MISS : SHOT_HIT;
    if (ship == FLEET_NO_SHIP || count_shots(chart, fleet->berths[ship], ship, SHOT_NONE) > 0)
        return;
    chart->sunk[ship] = true;
    for (int nth = 0; nth < fleet_ships[ship].length; nth++)
        chart->shots[berth_cell(fleet->berths[ship], nth)] = SHOT_WRECK;
}
