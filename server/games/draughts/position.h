/* A position of English draughts, and how its pieces move. Squares are counted along the rows from
 * a1, and a set of them has a bit for each. */
#ifndef GAMES_DRAUGHTS_POSITION_H
#define GAMES_DRAUGHTS_POSITION_H

#include "games/game.h"

enum { DRAUGHTS_BLACK, DRAUGHTS_WHITE };

enum {
    DRAUGHTS_SPAN = 8,
    DRAUGHTS_SQUARES = DRAUGHTS_SPAN * DRAUGHTS_SPAN,
    DRAUGHTS_QUIET_TURNS = 80, /* that draw the round, counting both sides' */
};

/* Up is toward row 8, the way that Black's men go. */
enum diagonal { UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT, DIAGONAL_COUNT };

typedef uint64_t squares_t;

struct draughts_position {
    squares_t pieces[2]; /* by side, with its kings */
    squares_t kings;
    squares_t jumper; /* the piece that has jumped and must jump on, if any */
    uint8_t turn;
    uint8_t quiet_turns; /* since a capture or a move by a man */
};

static inline squares_t squares_only(int square)
{
    return (squares_t)1 << square;
}

static inline int squares_count(squares_t squares)
{
    return __builtin_popcountll(squares);
}

/* The set must not be empty. */
static inline int squares_first(squares_t squares)
{
    return __builtin_ctzll(squares);
}

/* A move is a piece and a way to go. It is a jump if the next square that way is taken. */
enum { DRAUGHTS_MOVE_LIMIT = DRAUGHTS_SQUARES * DIAGONAL_COUNT };

static inline move_t draughts_move(int from, enum diagonal way)
{
    return from * DIAGONAL_COUNT + (int)way;
}

static inline int draughts_from(move_t move)
{
    return move / DIAGONAL_COUNT;
}

static inline enum diagonal draughts_way(move_t move)
{
    return (enum diagonal)(move % DIAGONAL_COUNT);
}

void draughts_set_up(struct draughts_position *position);

/* These are of the side to move, whatever the count of quiet turns. */
bool draughts_must_jump(const struct draughts_position *position);
bool draughts_can_move(const struct draughts_position *position);
void draughts_add_moves(const struct draughts_position *position, struct move_list *moves);

/* Where a legal move ends. */
int draughts_to(const struct draughts_position *position, move_t move);
/* The turn passes unless the piece must jump on. */
void draughts_play(struct draughts_position *position, move_t move);

/* A hash of the pieces and of who is to move which, without the count of quiet turns. */
uint64_t draughts_key(const struct draughts_position *position);

#endif
