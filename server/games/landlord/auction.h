/* The auction of a deed that the side who landed on it did not buy. Each of these ends by calling
 * on the next bidder or, if there is none, by closing the auction, which settles the roll. */
#ifndef GAMES_LANDLORD_AUCTION_H
#define GAMES_LANDLORD_AUCTION_H

#include "games/landlord/landlord.h"

void auction_open(struct landlord *round);
void auction_bid(struct landlord *round, int sum);
void auction_pass(struct landlord *round);

#endif
