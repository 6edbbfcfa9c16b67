/* What everyone sees of a round of Pardon: the square track, the card, and what just happened. */
#ifndef GAMES_PARDON_DISPLAY_H
#define GAMES_PARDON_DISPLAY_H

#include "games/view.h"

/* The `view` of a `struct pardon`. */
void display_pardon(const void *state, int viewer, struct view *view);

#endif
