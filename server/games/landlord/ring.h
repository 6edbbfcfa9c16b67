/* Landlord's town as a grid: the squares and tokens round the edge, and each deed's owner and
 * houses in the cell inside it, where no token hides them. */
#ifndef GAMES_LANDLORD_RING_H
#define GAMES_LANDLORD_RING_H

#include "games/landlord/landlord.h"

/* Adds the grid and its legend. */
void landlord_add_ring(const struct landlord *round, struct view *view);

#endif
