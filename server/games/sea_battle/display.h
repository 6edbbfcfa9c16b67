/* What is seen of a sea battle: both charts, and only the viewer's own ships until the end. */
#ifndef GAMES_SEA_BATTLE_DISPLAY_H
#define GAMES_SEA_BATTLE_DISPLAY_H

#include "games/view.h"

/* The `view` of a `struct sea_battle`. */
void display_sea_battle(const void *state, int viewer, struct view *view);
/* With both fleets shown. */
void display_open_sea_battle(const void *state, int viewer, struct view *view);

#endif
