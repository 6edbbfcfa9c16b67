/* The course of a turn of Landlord: each move, and all that follows it with no decision needed. */
#ifndef GAMES_LANDLORD_TURN_H
#define GAMES_LANDLORD_TURN_H

#include "games/game.h"

/* The `apply` and `retire` of a `struct landlord`. */
void landlord_apply(void *state, move_t move);
void landlord_retire(void *state, int side);

#endif
