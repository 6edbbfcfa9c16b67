/* Landlord's cash and deeds changing hands. Whatever is asked here is known to be legal. */
#ifndef GAMES_LANDLORD_BANK_H
#define GAMES_LANDLORD_BANK_H

#include "games/landlord/landlord.h"

/* Either party may be the bank, whose cash has no end. */
void bank_transfer(struct landlord *round, int from, int to, int sum);
/* Sells `side` the deed on which the side whose turn it is stands, which settles the roll. */
void bank_sell_deed(struct landlord *round, int side, int price);

/* Dealings by a deed's owner. */
void bank_build(struct landlord *round, int square);
void bank_buy_house_back(struct landlord *round, int square);
void bank_mortgage(struct landlord *round, int square);
void bank_redeem(struct landlord *round, int square);

/* Sells a side's houses, and hands its cash and deeds to its heir: a side, or the bank. */
void bank_wind_up(struct landlord *round, int side, int heir);

#endif
