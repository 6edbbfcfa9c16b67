/* A token's way round Landlord's town: the dice, the squares, the cards and the jail. All of it
 * happens to the side whose turn it is. */
#ifndef GAMES_LANDLORD_JOURNEY_H
#define GAMES_LANDLORD_JOURNEY_H

#include "games/landlord/landlord.h"

/* Chance's moves. Each sets the phase to whatever the token's new square calls for. */
void journey_roll(struct landlord *round, int first_die, int second_die);
void journey_draw(struct landlord *round, int card);

void journey_pay_bail(struct landlord *round);
void journey_use_writ(struct landlord *round);

#endif
