/* Writing chess moves. Each function takes a legal move, and the position before it. */
#ifndef GAMES_CHESS_NOTATION_H
#define GAMES_CHESS_NOTATION_H

#include "games/chess/position.h"

/* The longest are like "Qa1xb2#" and "exd8=Q+". */
enum { SAN_SIZE = 8, SQUARE_NAME_SIZE = 3 };

void notation_square(int square, char name[SQUARE_NAME_SIZE]);
/* "e2 e4", "e7 e8 q" */
void notation_coordinates(move_t move, char text[MOVE_TEXT_SIZE]);
/* Standard algebraic notation: "Nf3", "exd5", "e8=Q+", "O-O" */
void notation_san(const struct position *position, move_t move, char san[SAN_SIZE]);

#endif
