/* Best play in the endings of a king and a pawn, a rook or a queen against a lone king. The tables
 * are worked out when they are first asked, once for all threads. */
#ifndef BOTS_CHESS_ENDINGS_H
#define BOTS_CHESS_ENDINGS_H

#include "bots/bot.h"
#include "games/chess/position.h"

enum { ENDING_MEN = 3 };

struct ending {
    enum proof proof; /* for the side to move */
    int plies;        /* until mate, unless it is a draw */
};

/* For a position of ENDING_MEN. It takes no account of castling, repetition or fifty moves. */
struct ending ending_look_up(const struct position *position);

#endif
