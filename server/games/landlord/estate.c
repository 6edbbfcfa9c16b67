#include "games/landlord/estate.h"

enum { PRICE_PER_RENT = 10, WHOLE_GROUP_FACTOR = 2 };

/* Doubles make a turn longer than one roll. */
static const double ROLLS_PER_TURN = 1.17;

struct holding estate_holding(const struct landlord *round, int square)
{
    struct holding holding = {.fewest_houses = TOWN_MAX_HOUSES};
    for (int other = 0; other < TOWN_SQUARES; other++) {
        if (town_squares[other].group != town_squares[square].group)
            continue;
        const struct landlord_deed *deed = &round->deeds[other];
        holding.size++;
        holding.held += deed->owner == round->deeds[square].owner;
        holding.unsold += deed->owner == LANDLORD_BANK;
        holding.fewest_houses = MIN(holding.fewest_houses, deed->houses);
        holding.most_houses = MAX(holding.most_houses, deed->houses);
        holding.any_mortgaged |= deed->mortgaged;
    }
    return holding;
}

bool estate_is_whole(const struct landlord *round, int square)
{
    if (!town_is_street(square) || round->deeds[square].owner == LANDLORD_BANK)
        return false;
    struct holding holding = estate_holding(round, square);
    return holding.held == holding.size;
}

bool estate_can_trade(const struct landlord *round, int side, int square)
{
    return round->deeds[square].owner == side && estate_holding(round, square).most_houses == 0;
}

static int street_rent(const struct landlord *round, int square)
{
    static const int factors[TOWN_MAX_HOUSES + 1] = {WHOLE_GROUP_FACTOR, 5, 12, 22, 30};
    int bare = town_squares[square].price / PRICE_PER_RENT;
    return estate_is_whole(round, square) ? bare * factors[round->deeds[square].houses] : bare;
}

int estate_rent(const struct landlord *round, int square, int roll)
{
    /* Both go by how many of the group the owner holds. */
    static const int fares[] = {0, 30, 60, 110, 180};
    static const int mill_factors[] = {0, 3, 7, 12};
    switch (town_squares[square].group) {
    case GROUP_FERRIES:
        return fares[estate_holding(round, square).held];
    case GROUP_MILLS:
        return roll * mill_factors[estate_holding(round, square).held];
    default:
        return street_rent(round, square);
    }
}

int estate_houses(const struct landlord *round, int side)
{
    int houses = 0;
    for (int square = 0; square < TOWN_SQUARES; square++)
        if (round->deeds[square].owner == side)
            houses += round->deeds[square].houses;
    return houses;
}

int estate_means(const struct landlord *round, int side)
{
    int means = round->sides[side].cash;
    for (int square = 0; square < TOWN_SQUARES; square++) {
        const struct landlord_deed *deed = &round->deeds[square];
        if (deed->owner == side && !deed->mortgaged)
            means += town_loan(square) + deed->houses * town_house_refund(square);
    }
    return means;
}

int estate_worth(const struct landlord *round, int side)
{
    int worth = round->sides[side].cash;
    for (int square = 0; square < TOWN_SQUARES; square++) {
        const struct landlord_deed *deed = &round->deeds[square];
        if (deed->owner != side)
            continue;
        worth += town_squares[square].price + deed->houses * town_house_cost(square);
        if (deed->mortgaged)
            worth -= town_loan(square);
    }
    return worth;
}

double estate_visits(const struct landlord *round, int turns)
{
    int rivals = circle_playing_count(&round->circle) - 1;
    int turns_left = round->turn_limit - round->turn_number + 1;
    return rivals * MIN(turns, turns_left) * ROLLS_PER_TURN / TOWN_SQUARES;
}
