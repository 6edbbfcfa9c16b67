/* The name under which a position is learned. It depends only on what a side can see, and is the
 * same on every machine. Symmetric positions share one where the game has a `fingerprint`. */
#ifndef BOTS_POSITION_KEY_H
#define BOTS_POSITION_KEY_H

#include "games/game.h"

uint64_t position_key(const struct game *game, const void *state, int side);

#endif
