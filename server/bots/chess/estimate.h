/* How well the side to move stands in chess, at a glance. */
#ifndef BOTS_CHESS_ESTIMATE_H
#define BOTS_CHESS_ESTIMATE_H

#include "games/chess/position.h"

/* Both are in hundredths of a pawn. */
int chess_piece_value(enum piece_type type);
int chess_estimate(const struct position *position);

#endif
