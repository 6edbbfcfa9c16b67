/* The moves of the side to move in a chess position. Each function empties the list first. */
#ifndef GAMES_CHESS_MOVEGEN_H
#define GAMES_CHESS_MOVEGEN_H

#include "games/chess/position.h"

void movegen_legal(const struct position *position, struct move_list *moves);
/* Quicker, as it includes moves that leave the mover's king in check. A search finds those out
 * with position_in_check after playing them. */
void movegen_candidates(const struct position *position, struct move_list *moves);
/* False for checkmate and stalemate. */
bool movegen_any_legal(const struct position *position);

#endif
