#include "games/chess/movegen.h"

static bool is_empty(const struct position *position, int square)
{
    return position->squares[square] == NO_PIECE;
}

static bool is_enemy(const struct position *position, int square)
{
    return !is_empty(position, square) && piece_side(position->squares[square]) != position->turn;
}

static void add_pawn_move(const struct position *position, int from, int to,
                          struct move_list *moves)
{
    if (square_rank(to) != home_rank(!position->turn)) {
        move_list_add(moves, chess_move(from, to, NO_PIECE));
        return;
    }
    for (enum piece_type type = QUEEN; type > PAWN; type--)
        move_list_add(moves, chess_move(from, to, type));
}

static void add_pawn_moves(const struct position *position, int from, struct move_list *moves)
{
    int step = pawn_step(position->turn);
    int ahead = from + step;
    assert(ahead >= 0 && ahead < SQUARE_LIMIT); /* no pawn stands on an end rank */
    if (is_empty(position, ahead)) {
        add_pawn_move(position, from, ahead, moves);
        bool unmoved = square_rank(from - step) == home_rank(position->turn);
        if (unmoved && is_empty(position, ahead + step))
            add_pawn_move(position, from, ahead + step, moves);
    }
    for (int to = ahead - 1; to <= ahead + 1; to += 2)
        if (square_is_valid(to) && (is_enemy(position, to) || to == position->en_passant))
            add_pawn_move(position, from, to, moves);
}

static void add_piece_moves(const struct position *position, int from, enum piece_type type,
                            struct move_list *moves)
{
    const int *steps = type == KNIGHT ? position_knight_steps : position_king_steps;
    int first = type == BISHOP ? ROOK_STEP_COUNT : 0;
    int end = type == ROOK ? ROOK_STEP_COUNT : STEP_COUNT;
    bool slides = type != KNIGHT && type != KING;
    for (int i = first; i < end; i++) {
        for (int to = from + steps[i]; square_is_valid(to); to += steps[i]) {
            if (is_empty(position, to) || is_enemy(position, to))
                move_list_add(moves, chess_move(from, to, NO_PIECE));
            if (!slides || !is_empty(position, to))
                break;
        }
    }
}

/* Whether the king would land in check is left to the test that every move gets. */
static void add_castling(const struct position *position, int wing, struct move_list *moves)
{
    int side = position->turn;
    if (!(position->castling & castling_right(side, wing)))
        return;
    int king = position->king[side];
    int step = wing == CASTLE_SHORT ? 1 : -1;
    for (int square = king + step; square_is_valid(square + step); square += step)
        if (!is_empty(position, square))
            return;
    if (!position_in_check(position, side) && !position_attacks(position, !side, king + step))
        move_list_add(moves, chess_move(king, king + 2 * step, NO_PIECE));
}

void movegen_candidates(const struct position *position, struct move_list *moves)
{
    moves->count = 0;
    for (int from = 0; from < SQUARE_LIMIT; from = square_next(from)) {
        if (is_empty(position, from) || is_enemy(position, from))
            continue;
        enum piece_type type = piece_type(position->squares[from]);
        if (type == PAWN)
            add_pawn_moves(position, from, moves);
        else
            add_piece_moves(position, from, type, moves);
    }
    add_castling(position, CASTLE_SHORT, moves);
    add_castling(position, CASTLE_LONG, moves);
}

void movegen_legal(const struct position *position, struct move_list *moves)
{
    movegen_candidates(position, moves);
    size_t kept = 0;
    for (size_t i = 0; i < moves->count; i++)
        if (position_is_safe(position, moves->at[i]))
            moves->at[kept++] = moves->at[i];
    moves->count = kept;
}

bool movegen_any_legal(const struct position *position)
{
    struct move_list moves;
    movegen_candidates(position, &moves);
    for (size_t i = 0; i < moves.count; i++)
        if (position_is_safe(position, moves.at[i]))
            return true;
    return false;
}
