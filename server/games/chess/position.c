#include "games/chess/position.h"

#include <stdlib.h>

const int position_king_steps[STEP_COUNT] = {1, -1, 16, -16, 15, -15, 17, -17};
const int position_knight_steps[STEP_COUNT] = {14, -14, 18, -18, 31, -31, 33, -33};

static uint64_t piece_key(int piece, int square)
{
    return piece == NO_PIECE ? 0 : rng_mix((uint64_t)(piece << 8 | square));
}

/* The part of the key that is not the pieces. */
static uint64_t rights_key(const struct position *position)
{
    uint64_t rights = (uint64_t)(position->en_passant << 8 | position->castling << 1);
    return rng_mix((rights | position->turn) << 32);
}

static void put(struct position *position, int square, uint8_t piece)
{
    position->key ^= piece_key(position->squares[square], square) ^ piece_key(piece, square);
    position->squares[square] = piece;
    if (piece_type(piece) == KING)
        position->king[piece_side(piece)] = (uint8_t)square;
}

static bool holds(const struct position *position, int square, int side, enum piece_type type)
{
    return square_is_valid(square) && position->squares[square] == piece_of(side, type);
}

/* The first piece met in going from a square in one direction, or NO_PIECE. */
static int first_piece(const struct position *position, int square, int step)
{
    for (square += step; square_is_valid(square); square += step)
        if (position->squares[square] != NO_PIECE)
            return position->squares[square];
    return NO_PIECE;
}

bool position_attacks(const struct position *position, int side, int square)
{
    int behind = square - pawn_step(side);
    if (holds(position, behind - 1, side, PAWN) || holds(position, behind + 1, side, PAWN))
        return true;
    for (int i = 0; i < STEP_COUNT; i++) {
        int met = first_piece(position, square, position_king_steps[i]);
        if (met == piece_of(side, QUEEN) ||
            met == piece_of(side, i < ROOK_STEP_COUNT ? ROOK : BISHOP) ||
            holds(position, square + position_knight_steps[i], side, KNIGHT) ||
            square + position_king_steps[i] == position->king[side])
            return true;
    }
    return false;
}

bool position_in_check(const struct position *position, int side)
{
    return position_attacks(position, !side, position->king[side]);
}

static bool moves_a(const struct position *position, move_t move, enum piece_type type)
{
    return piece_type(position->squares[chess_move_from(move)]) == type;
}

static bool is_en_passant(const struct position *position, move_t move)
{
    return chess_move_to(move) == position->en_passant && moves_a(position, move, PAWN);
}

bool position_is_castling(const struct position *position, move_t move)
{
    return moves_a(position, move, KING) && abs(chess_move_to(move) - chess_move_from(move)) == 2;
}

enum piece_type position_victim(const struct position *position, move_t move)
{
    if (is_en_passant(position, move))
        return PAWN;
    return piece_type(position->squares[chess_move_to(move)]);
}

static void move_pieces(struct position *position, move_t move)
{
    int from = chess_move_from(move);
    int to = chess_move_to(move);
    int side = position->turn;
    if (is_en_passant(position, move))
        put(position, to - pawn_step(side), NO_PIECE);
    if (position_is_castling(position, move)) {
        put(position, square_at(to > from ? FILE_H : FILE_A, home_rank(side)), NO_PIECE);
        put(position, (from + to) / 2, piece_of(side, ROOK));
    }
    enum piece_type promotion = chess_move_promotion(move);
    put(position, to, promotion == NO_PIECE ? position->squares[from] : piece_of(side, promotion));
    put(position, from, NO_PIECE);
}

bool position_is_safe(const struct position *position, move_t move)
{
    struct position after = *position;
    move_pieces(&after, move);
    return !position_in_check(&after, position->turn);
}

/* A chance to capture in passing makes a position differ from its repetitions only if it is real.
 */
static void drop_idle_en_passant(struct position *position)
{
    if (position->en_passant == NO_SQUARE)
        return;
    int passed = position->en_passant - pawn_step(position->turn);
    for (int from = passed - 1; from <= passed + 1; from += 2)
        if (holds(position, from, position->turn, PAWN) &&
            position_is_safe(position, chess_move(from, position->en_passant, NO_PIECE)))
            return;
    position->en_passant = NO_SQUARE;
}

/* The rights that end when a piece leaves a square, or is captured on it. */
static int rights_tied_to(int square)
{
    static const int wings[CHESS_SPAN] = {
        [FILE_A] = CASTLE_LONG, [FILE_E] = CASTLE_LONG | CASTLE_SHORT, [FILE_H] = CASTLE_SHORT};
    for (int side = WHITE; side <= BLACK; side++)
        if (square_rank(square) == home_rank(side))
            return castling_right(side, wings[square_file(square)]);
    return 0;
}

void position_play(struct position *position, move_t move)
{
    int from = chess_move_from(move);
    int to = chess_move_to(move);
    bool by_pawn = moves_a(position, move, PAWN);
    bool quiet = !by_pawn && position->squares[to] == NO_PIECE;
    bool double_step = by_pawn && abs(to - from) == 2 * RANK_STEP;

    position->key ^= rights_key(position);
    move_pieces(position, move);
    position->castling &= (uint8_t) ~(rights_tied_to(from) | rights_tied_to(to));
    position->quiet_plies = quiet ? (uint8_t)(position->quiet_plies + 1) : 0;
    if (position->turn == BLACK)
        position->move_number++;
    position->turn = !position->turn;
    position->en_passant = (uint8_t)(double_step ? (from + to) / 2 : NO_SQUARE);
    drop_idle_en_passant(position);
    position->key ^= rights_key(position);
}

void position_complete(struct position *position)
{
    position->key = 0;
    for (int square = 0; square < SQUARE_LIMIT; square = square_next(square)) {
        uint8_t piece = position->squares[square];
        position->squares[square] = NO_PIECE;
        put(position, square, piece);
    }
    drop_idle_en_passant(position);
    position->key ^= rights_key(position);
}

struct material {
    int count[2][KING + 1]; /* by side and type */
    bool bishop_on[2];      /* by the colour of its square */
};

static struct material count_material(const struct position *position)
{
    struct material material = {0};
    for (int square = 0; square < SQUARE_LIMIT; square = square_next(square)) {
        int piece = position->squares[square];
        material.count[piece_side(piece)][piece_type(piece)]++;
        if (piece_type(piece) == BISHOP)
            material.bishop_on[(square_file(square) + square_rank(square)) % 2] = true;
    }
    return material;
}

bool position_cannot_mate(const struct position *position, int side)
{
    struct material material = count_material(position);
    const int *own = material.count[side], *other = material.count[!side];
    if (own[PAWN] || own[ROOK] || own[QUEEN])
        return false;
    if (own[KNIGHT])
        return own[KNIGHT] == 1 && !own[BISHOP] && !other[PAWN] && !other[KNIGHT] &&
               !other[BISHOP] && !other[ROOK];
    return !own[BISHOP] ||
           (material.bishop_on[0] != material.bishop_on[1] && !other[PAWN] && !other[KNIGHT]);
}

bool position_lacks_material(const struct position *position)
{
    int knights = 0;
    bool bishop_on[2] = {false, false}; /* by the colour of its square */
    for (int square = 0; square < SQUARE_LIMIT; square = square_next(square)) {
        enum piece_type type = piece_type(position->squares[square]);
        if (type == KNIGHT)
            knights++;
        else if (type == BISHOP)
            bishop_on[(square_file(square) + square_rank(square)) % 2] = true;
        else if (type != NO_PIECE && type != KING)
            return false;
    }
    return knights + bishop_on[0] + bishop_on[1] <= 1;
}
