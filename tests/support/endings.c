#include "tests/support/endings.h"

#include "bots/chess/endings.h"

bool endings_set_up(struct position *position, int side, enum piece_type type, int turn,
                    size_t placing)
{
    const uint8_t men[] = {piece_of(side, type), piece_of(WHITE, KING), piece_of(BLACK, KING)};
    *position = (struct position){.turn = (uint8_t)turn, .en_passant = NO_SQUARE, .move_number = 1};
    for (size_t i = 0; i < COUNT_OF(men); i++, placing /= 64) {
        int rank = (int)(placing / CHESS_SPAN % CHESS_SPAN);
        int square = square_at((int)(placing % CHESS_SPAN), rank);
        bool on_end_rank = rank == home_rank(WHITE) || rank == home_rank(BLACK);
        if (position->squares[square] != NO_PIECE || (piece_type(men[i]) == PAWN && on_end_rank))
            return false;
        position->squares[square] = men[i];
    }
    position_complete(position);
    return !position_in_check(position, 1 - turn);
}

struct position endings_draw_won(int side, enum piece_type type, struct rng *rng)
{
    struct position position;
    while (!endings_set_up(&position, side, type, side, rng_below(rng, ENDINGS_PLACINGS)) ||
           ending_look_up(&position).proof != PROOF_WIN)
        continue;
    return position;
}
