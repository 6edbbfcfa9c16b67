/* A chess position, and what a move does to it. It is small enough to copy before each move. */
#ifndef GAMES_CHESS_POSITION_H
#define GAMES_CHESS_POSITION_H

#include "games/game.h"

enum { WHITE, BLACK };

/* A piece is its type, plus BLACK_PIECE if it is Black's. */
enum piece_type { NO_PIECE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING };
enum { BLACK_PIECE = 8 };

/* Squares are in the 0x88 layout: rank * 16 + file, each from 0, so a1 is 0 and h8 is 0x77. A step
 * off any edge gives a number that `square_is_valid` refuses. */
enum { CHESS_SPAN = 8, RANK_STEP = 16, SQUARE_LIMIT = 128, NO_SQUARE = 0x7f };
enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };

/* The right to castle. Black's are these shifted left by 2. */
enum { CASTLE_SHORT = 1, CASTLE_LONG = 2 };

struct position {
    uint64_t key; /* a hash of all that makes two positions the same under the repetition rule */
    uint8_t squares[SQUARE_LIMIT];
    uint8_t king[2]; /* squares, by side */
    uint8_t turn;
    uint8_t castling;
    uint8_t en_passant;  /* where a pawn can legally capture in passing, or NO_SQUARE */
    uint8_t quiet_plies; /* since the last capture or move of a pawn */
    uint16_t move_number;
};

static inline int square_at(int file, int rank)
{
    return rank * RANK_STEP + file;
}

static inline int square_file(int square)
{
    return square % RANK_STEP;
}

static inline int square_rank(int square)
{
    return square / RANK_STEP;
}

static inline bool square_is_valid(int square)
{
    return (square & ~0x77) == 0;
}

/* For going through the board: from 0 until SQUARE_LIMIT. */
static inline int square_next(int square)
{
    return (square + CHESS_SPAN + 1) & ~CHESS_SPAN;
}

static inline uint8_t piece_of(int side, enum piece_type type)
{
    return (uint8_t)(side * BLACK_PIECE + (int)type);
}

static inline enum piece_type piece_type(int piece)
{
    return (enum piece_type)(piece % BLACK_PIECE);
}

static inline int piece_side(int piece)
{
    return piece / BLACK_PIECE;
}

/* As in FEN: a capital for White's, and '.' for none. */
static inline char piece_letter(int piece)
{
    return ".PNBRQK??pnbrqk?"[piece];
}

/* Castling is the king's move of two squares. `promotion` is NO_PIECE for any other move. */
static inline move_t chess_move(int from, int to, enum piece_type promotion)
{
    return from | to << 8 | (int)promotion << 16;
}

static inline int chess_move_from(move_t move)
{
    return move & 0xff;
}

static inline int chess_move_to(move_t move)
{
    return move >> 8 & 0xff;
}

static inline enum piece_type chess_move_promotion(move_t move)
{
    return (enum piece_type)(move >> 16);
}

static inline int pawn_step(int side)
{
    return side == WHITE ? RANK_STEP : -RANK_STEP;
}

static inline int home_rank(int side)
{
    return side == WHITE ? 0 : CHESS_SPAN - 1;
}

static inline int castling_right(int side, int wing)
{
    return wing << 2 * side;
}

/* Steps between squares. The first four of a king's are a rook's, and the rest a bishop's. */
enum { STEP_COUNT = 8, ROOK_STEP_COUNT = 4 };
extern const int position_king_steps[STEP_COUNT], position_knight_steps[STEP_COUNT];

/* Works out `king` and `key` for a position that was set up by hand, and drops an `en_passant`
 * that no pawn can use. */
void position_complete(struct position *position);

/* Plays a move that is legal, or would be if it did not leave the king in check. */
void position_play(struct position *position, move_t move);

/* The type of piece that a move would capture, or NO_PIECE. */
enum piece_type position_victim(const struct position *position, move_t move);
bool position_is_castling(const struct position *position, move_t move);

bool position_attacks(const struct position *position, int side, int square);
bool position_in_check(const struct position *position, int side);
/* Whether a move of the side to move keeps its king out of check. */
bool position_is_safe(const struct position *position, move_t move);
/* Whether nothing is left but kings and either one knight, or bishops on squares of one colour. */
bool position_lacks_material(const struct position *position);
/* Whether a side has a bare king; a lone knight against only a king and queens; or only bishops,
 * with every bishop on the board on one colour and no pawn or knight. */
bool position_cannot_mate(const struct position *position, int side);

#endif
