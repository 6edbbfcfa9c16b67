/* Retrograde analysis. From the mates it goes back one ply at a time: the hunter wins where some
 * move leads to a lost position, and the prey has lost where every move leads to a won one. The
 * hunter is White throughout. */
#include "bots/chess/endings.h"

#include <pthread.h>
#include <stdlib.h>

enum { SQUARES = CHESS_SPAN * CHESS_SPAN, PLACINGS = SQUARES * SQUARES * SQUARES };
enum { LAST_RANK = CHESS_SPAN - 1, SECOND_RANK = 1, FOURTH_RANK = 3 };

struct placing {
    enum piece_type type;
    int piece, hunter, prey; /* the squares of the piece and of the two kings */
};

static const enum piece_type winning_types[] = {QUEEN, ROOK, PAWN};

/* By type, side to move and placing: one more than the plies until mate, or 0 for none. */
static uint8_t tables[KING][2][PLACINGS];

static int number_of(int square)
{
    return square_rank(square) * CHESS_SPAN + square_file(square);
}

static int square_numbered(int number)
{
    return square_at(number % CHESS_SPAN, number / CHESS_SPAN % CHESS_SPAN);
}

static uint8_t *entry(struct placing at, int turn)
{
    int index = (number_of(at.piece) * SQUARES + number_of(at.hunter)) * SQUARES;
    return &tables[at.type][turn][index + number_of(at.prey)];
}

static struct placing placing_numbered(enum piece_type type, int index)
{
    return (struct placing){type, square_numbered(index / SQUARES / SQUARES),
                            square_numbered(index / SQUARES), square_numbered(index)};
}

static bool are_close(int one, int other)
{
    return abs(square_file(one) - square_file(other)) <= 1 &&
           abs(square_rank(one) - square_rank(other)) <= 1;
}

static bool is_possible(struct placing at)
{
    int rank = square_rank(at.piece);
    return square_is_valid(at.piece | at.hunter | at.prey) && !are_close(at.hunter, at.prey) &&
           at.piece != at.hunter && at.piece != at.prey &&
           (at.type != PAWN || (rank >= SECOND_RANK && rank < LAST_RANK));
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

static bool is_check(struct placing at)
{
    int files = square_file(at.prey) - square_file(at.piece);
    int ranks = square_rank(at.prey) - square_rank(at.piece);
    if (at.type == PAWN)
        return ranks == 1 && abs(files) == 1;
    if (files != 0 && ranks != 0 && (at.type == ROOK || abs(files) != abs(ranks)))
        return false;
    int step = sign_of(ranks) * RANK_STEP + sign_of(files), square = at.piece + step;
    while (square != at.prey && square != at.hunter)
        square += step;
    return square == at.prey;
}

/* Whether the prey can take the piece, or reach a position that is not known to be won. */
static bool has_escape(struct placing at)
{
    for (size_t i = 0; i < STEP_COUNT; i++) {
        struct placing after = at;
        after.prey += position_king_steps[i];
        if (!square_is_valid(after.prey) || are_close(after.hunter, after.prey))
            continue;
        if (after.prey == after.piece || (!*entry(after, WHITE) && !is_check(after)))
            return true;
    }
    return false;
}

/* The hunter has a move from there to a position whose entry is `next`. */
static void mark_won(struct placing at, uint8_t next)
{
    if (!is_possible(at) || *entry(at, WHITE) || is_check(at))
        return;
    *entry(at, WHITE) = next + 1;
    for (size_t i = 0; i < STEP_COUNT; i++) {
        struct placing before = at;
        before.prey += position_king_steps[i];
        if (is_possible(before) && !*entry(before, BLACK) && !has_escape(before))
            *entry(before, BLACK) = next + 2;
    }
}

static void take_back_pawn_moves(struct placing at, uint8_t value)
{
    struct placing before = {PAWN, at.piece - RANK_STEP, at.hunter, at.prey};
    mark_won(before, value);
    if (square_rank(at.piece) == FOURTH_RANK && is_possible(before)) {
        before.piece -= RANK_STEP;
        mark_won(before, value);
    }
}

static void take_back_slides(struct placing at, uint8_t value)
{
    for (size_t i = 0; i < (at.type == ROOK ? ROOK_STEP_COUNT : STEP_COUNT); i++) {
        struct placing before = at;
        for (before.piece += position_king_steps[i]; is_possible(before);
             before.piece += position_king_steps[i])
            mark_won(before, value);
    }
}

static void take_back_moves(struct placing at, uint8_t value)
{
    for (size_t i = 0; i < STEP_COUNT; i++) {
        struct placing before = at;
        before.hunter += position_king_steps[i];
        mark_won(before, value);
    }
    if (at.type != PAWN)
        take_back_slides(at, value);
    if (at.type == PAWN || square_rank(at.piece) == LAST_RANK)
        take_back_pawn_moves(at, value);
}

/* Returns how many positions with the prey to move have that entry. */
static size_t go_back_from(enum piece_type type, uint8_t value)
{
    size_t count = 0;
    const uint8_t *table = tables[type][BLACK], *end = table + PLACINGS;
    for (const uint8_t *at = table; (at = memchr(at, value, (size_t)(end - at))); at++, count++)
        take_back_moves(placing_numbered(type, (int)(at - table)), value);
    return count;
}

static void mark_mates(enum piece_type type)
{
    for (int index = 0; index < PLACINGS; index++) {
        struct placing at = placing_numbered(type, index);
        if (is_possible(at) && is_check(at) && !has_escape(at))
            *entry(at, BLACK) = 1;
    }
}

/* All three together, as a promotion leads from one to another. */
static void fill_tables(void)
{
    mark_mates(QUEEN);
    mark_mates(ROOK);
    size_t found = 1;
    for (uint8_t value = 1; found > 0; value += 2) {
        found = 0;
        for (size_t i = 0; i < COUNT_OF(winning_types); i++)
            found += go_back_from(winning_types[i], value);
    }
}

static int as_white_sees(int side, int square)
{
    return side == WHITE ? square : square_at(square_file(square), LAST_RANK - square_rank(square));
}

struct ending ending_look_up(const struct position *position)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_tables);
    int square = 0;
    while (position->squares[square] == NO_PIECE || piece_type(position->squares[square]) == KING)
        square = square_next(square);
    int side = piece_side(position->squares[square]);
    struct placing at = {
        .type = piece_type(position->squares[square]),
        .piece = as_white_sees(side, square),
        .hunter = as_white_sees(side, position->king[side]),
        .prey = as_white_sees(side, position->king[1 - side]),
    };
    bool hunts = position->turn == side;
    int value = *entry(at, hunts ? WHITE : BLACK);
    if (value == 0)
        return (struct ending){.proof = PROOF_DRAW};
    return (struct ending){hunts ? PROOF_WIN : PROOF_LOSS, value - 1};
}
