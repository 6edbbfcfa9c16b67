/* Guessing where a fleet lies from its chart alone. */
#ifndef GAMES_SEA_BATTLE_GUESS_H
#define GAMES_SEA_BATTLE_GUESS_H

#include "games/sea_battle/fleet.h"

/* Moves the placed ships that are afloat to random berths that explain every shot. It does not look
 * at where they were. */
void guess_fleet(struct fleet *fleet, struct rng *rng);

#endif
