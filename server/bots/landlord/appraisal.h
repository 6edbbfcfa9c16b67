/* What Landlord's expert takes deeds and offers to be worth, in dollars. */
#ifndef BOTS_LANDLORD_APPRAISAL_H
#define BOTS_LANDLORD_APPRAISAL_H

#include "games/landlord/landlord.h"

/* What each party gains by an offer. */
struct gains {
    double maker, partner;
};

/* What a rent will bring in over the turns that the expert plans for. */
double appraise_rent(const struct landlord *round, int rent);
/* The same for an owned deed, with the houses that its group gives hope of. */
double appraise_income(const struct landlord *round, int square);
/* The most that an unsold deed is worth to `side`, for what it completes and what it blocks. */
int appraise_unsold(const struct landlord *round, int side, int square);
/* Of an offer by the side whose turn it is. */
struct gains appraise_offer(const struct landlord *round, const struct landlord_offer *offer);
/* How much a dollar gained by one rival counts against a dollar of one's own. */
double appraise_rivalry(const struct landlord *round);

/* The highest rent that `side` could be charged. */
int appraise_danger(const struct landlord *round, int side);
/* The cash that `side` can spend and still keep a reserve for rent. It may be negative. */
int appraise_spare_cash(const struct landlord *round, int side);

#endif
