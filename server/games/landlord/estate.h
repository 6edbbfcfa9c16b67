/* What the sides of a round of Landlord own, what it earns and what it is worth. */
#ifndef GAMES_LANDLORD_ESTATE_H
#define GAMES_LANDLORD_ESTATE_H

#include "games/landlord/landlord.h"

enum { ESTATE_AVERAGE_ROLL = 7 };

/* The group of one deed, as it stands for that deed's owner. */
struct holding {
    int size;
    int held;   /* by that owner */
    int unsold; /* still with the bank */
    int fewest_houses, most_houses;
    bool any_mortgaged;
};

struct holding estate_holding(const struct landlord *round, int square);
/* Whether the deed is a street of a group that one side holds whole. */
bool estate_is_whole(const struct landlord *round, int square);
/* Whether `side` owns the deed, and no house in its group stops it from changing hands. */
bool estate_can_trade(const struct landlord *round, int side, int square);

/* What a rival pays for landing on an owned deed with that roll, were it not mortgaged. */
int estate_rent(const struct landlord *round, int square, int roll);
int estate_houses(const struct landlord *round, int side);

/* A side's cash once it has sold every house and mortgaged every deed. */
int estate_means(const struct landlord *round, int side);
/* Cash, and deeds and houses at cost, less loans. It decides the places at the limit. */
int estate_worth(const struct landlord *round, int side);
/* How often rivals can be expected to land on any one square in the next `turns`, or in the rest of
 * the round if that is shorter. */
double estate_visits(const struct landlord *round, int turns);

#endif
