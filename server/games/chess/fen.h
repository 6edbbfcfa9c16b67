/* Forsyth-Edwards Notation, the usual way to write down a chess position. */
#ifndef GAMES_CHESS_FEN_H
#define GAMES_CHESS_FEN_H

#include "games/chess/position.h"

#define FEN_START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

/* The two counts at the end may be left out. False for text that is not FEN, and for a position
 * from which play cannot go on: a king missing or there for the taking, a pawn on an end rank, or a
 * right to castle or capture in passing without the pieces for it. */
bool fen_read(struct position *position, const char *fen);
void fen_write(const struct position *position, char fen[SETUP_SIZE]);

#endif
