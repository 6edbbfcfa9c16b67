/* The `advanced` level, which only defends. */
#ifndef BOTS_DEFENCE_H
#define BOTS_DEFENCE_H

#include "bots/search.h"

/* A random one of the moves that leave the opponents the fewest ways to win with their next turn.
 * Winning first is no way of blocking them. */
move_t defence_choose(struct search *search, const void *state);

#endif
