/* Chess positions of two kings and one more piece. */
#ifndef TESTS_SUPPORT_ENDINGS_H
#define TESTS_SUPPORT_ENDINGS_H

#include "games/chess/position.h"

enum { ENDINGS_PLACINGS = 64 * 64 * 64 };

/* The placing of that number, in which `side` has the piece. False if no round can come to it. */
bool endings_set_up(struct position *position, int side, enum piece_type type, int turn,
                    size_t placing);

/* A random one that the side with the piece, which is to move, can win. */
struct position endings_draw_won(int side, enum piece_type type, struct rng *rng);

#endif
