/* What everyone sees of a round of Landlord: the town, the sides, and the decision at hand. */
#ifndef GAMES_LANDLORD_DISPLAY_H
#define GAMES_LANDLORD_DISPLAY_H

#include "games/view.h"

/* The `view` of a `struct landlord`. */
void landlord_display(const void *state, int viewer, struct view *view);

#endif
