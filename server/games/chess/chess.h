/* The state of a round of chess: a position, and as much of its past as the rules need. */
#ifndef GAMES_CHESS_CHESS_H
#define GAMES_CHESS_CHESS_H

#include "games/chess/position.h"

enum { CHESS_FIFTY_MOVES_PLIES = 100 };

enum chess_ending {
    CHESS_PLAYING,
    CHESS_CHECKMATE,
    CHESS_STALEMATE,
    CHESS_MATERIAL,
    CHESS_REPETITION,
    CHESS_FIFTY,
};

struct chess {
    struct position position;
    /* The keys of the positions since the last capture or move of a pawn, by their `quiet_plies`.
     * The present one is the last. */
    uint64_t keys[CHESS_FIFTY_MOVES_PLIES + 1];
    struct position before; /* the last move, for the view to describe it */
    move_t last;            /* 0 before the first */
    uint8_t lost[2][KING];  /* captured pieces, by their side and type */
    uint8_t ending;         /* enum chess_ending */
};

extern const struct game chess_game;

/* Sets up a round from a position in FEN. False if fen_read refuses it. */
bool chess_start_from(struct chess *chess, const char *fen);

#endif
