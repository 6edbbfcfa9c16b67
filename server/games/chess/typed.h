/* Reading a chess move as people type it: coordinates, algebraic notation, or anything between. */
#ifndef GAMES_CHESS_TYPED_H
#define GAMES_CHESS_TYPED_H

#include "games/chess/position.h"

/* Finds the one legal move that the text can mean, or says why there is none. */
bool typed_read_move(const struct position *position, const char *typed, move_t *move,
                     struct buf *why);

#endif
