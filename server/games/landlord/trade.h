/* Trades in Landlord. The side whose turn it is drafts an offer over several moves, its partner
 * answers, and the turn goes on from before the roll. */
#ifndef GAMES_LANDLORD_TRADE_H
#define GAMES_LANDLORD_TRADE_H

#include "games/landlord/landlord.h"

void trade_open(struct landlord *round, int partner);
void trade_add_deed(struct landlord *round, int square);
/* Replaces the offer's cash: to the partner, or from it if negative. */
void trade_name_sum(struct landlord *round, int cash);
void trade_cancel(struct landlord *round);
void trade_agree(struct landlord *round);
void trade_refuse(struct landlord *round);

/* Moves an offer's deeds and cash, and does nothing else. */
void trade_exchange(struct landlord *round, const struct landlord_offer *offer);

#endif
