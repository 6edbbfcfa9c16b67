/* Material, and each piece's place. Every term has a value for the middle game and one for the
 * ending, and the two are blended by how much is left on the board. */
#include "bots/chess/estimate.h"

#include <stdlib.h>

enum {
    FULL_FORCE = 2 * (2 * 320 + 2 * 330 + 2 * 500 + 950), /* all pieces but pawns, at the start */
    BISHOP_PAIR = 35,
    TEMPO = 10,
    DECISIVE_LEAD = 400,
};

struct worth {
    int middle, end;
};

struct army {
    int material, force; /* with pawns, and without */
    int bishops;
    /* By file, with an empty one at each side. Ranks count from the side's own end. */
    int pawns[CHESS_SPAN + 2], rearmost_pawn[CHESS_SPAN + 2];
};

int chess_piece_value(enum piece_type type)
{
    static const int values[KING + 1] = {
        [PAWN] = 100, [KNIGHT] = 320, [BISHOP] = 330, [ROOK] = 500, [QUEEN] = 950};
    return values[type];
}

static int rank_for(int side, int square)
{
    return side == WHITE ? square_rank(square) : CHESS_SPAN - 1 - square_rank(square);
}

/* From 0 at an edge to 3 in the middle. */
static int inwardness(int file_or_rank)
{
    return MIN(file_or_rank, CHESS_SPAN - 1 - file_or_rank);
}

static int centrality(int square)
{
    return inwardness(square_file(square)) + inwardness(square_rank(square));
}

static void muster(struct army *army, int side, enum piece_type type, int square)
{
    army->material += chess_piece_value(type);
    army->bishops += type == BISHOP;
    if (type != PAWN) {
        army->force += chess_piece_value(type);
        return;
    }
    int file = square_file(square) + 1;
    if (army->pawns[file]++ == 0 || rank_for(side, square) < army->rearmost_pawn[file])
        army->rearmost_pawn[file] = rank_for(side, square);
}

static bool is_passed(const struct army *enemy, int file, int rank)
{
    for (int near = file; near <= file + 2; near++)
        if (enemy->pawns[near] > 0 && CHESS_SPAN - 1 - enemy->rearmost_pawn[near] > rank)
            return false;
    return true;
}

static struct worth pawn_worth(const struct army *own, const struct army *enemy, int file, int rank)
{
    static const int central_push[] = {-1, 0, 4, 11};
    int weakness = (own->pawns[file + 1] > 1 ? 10 : 0) +
                   (own->pawns[file] + own->pawns[file + 2] == 0 ? 12 : 0);
    int passed = is_passed(enemy, file, rank) ? rank * rank : 0;
    return (struct worth){
        .middle = central_push[inwardness(file)] * MIN(rank - 1, 2) + passed - weakness,
        .end = 4 * rank + 3 * passed - weakness,
    };
}

static struct worth rook_worth(const struct army *own, const struct army *enemy, int file, int rank)
{
    int open = own->pawns[file + 1] > 0 ? 0 : enemy->pawns[file + 1] > 0 ? 10 : 22;
    int seventh = rank == CHESS_SPAN - 2 ? 18 : 0;
    return (struct worth){open + seventh + 2 * inwardness(file), 15 + seventh};
}

/* Behind its pawns in a corner while there is danger, and in the middle once there is none. */
static struct worth king_worth(const struct army *own, int square, int rank)
{
    static const int castled[CHESS_SPAN] = {20, 30, 20, -5, 0, -5, 35, 20};
    int file = square_file(square), shelter = 0;
    for (int near = file; near <= file + 2; near++)
        if (own->pawns[near] > 0 && own->rearmost_pawn[near] <= 2)
            shelter += own->rearmost_pawn[near] == 1 ? 12 : 7;
    return (struct worth){castled[file] + shelter - 25 * rank, 9 * centrality(square)};
}

static struct worth square_worth(const struct army armies[2], int piece, int square)
{
    int side = piece_side(piece), file = square_file(square), rank = rank_for(side, square);
    int centre = centrality(square), undeveloped = rank == 0 ? 12 : 0;
    switch (piece_type(piece)) {
    case PAWN:
        return pawn_worth(&armies[side], &armies[1 - side], file, rank);
    case KNIGHT:
        return (struct worth){9 * centre - 30 - undeveloped, 8 * centre - 30};
    case BISHOP:
        return (struct worth){4 * centre - 10 - undeveloped, 4 * centre - 10};
    case ROOK:
        return rook_worth(&armies[side], &armies[1 - side], file, rank);
    case QUEEN:
        return (struct worth){centre, 5 * centre};
    default:
        return king_worth(&armies[side], square, rank);
    }
}

/* The side that is far ahead mates by driving the other king to an edge, with its own close by. */
static int mating_drive(const struct position *position, int lead)
{
    if (abs(lead) < DECISIVE_LEAD)
        return 0;
    int hunter = position->king[lead < 0], hunted = position->king[lead > 0];
    int distance = abs(square_file(hunter) - square_file(hunted)) +
                   abs(square_rank(hunter) - square_rank(hunted));
    int drive = 12 * (6 - centrality(hunted)) + 8 * (14 - distance);
    return lead > 0 ? drive : -drive;
}

int chess_estimate(const struct position *position)
{
    struct army armies[2] = {0};
    uint8_t occupied[CHESS_SPAN * CHESS_SPAN];
    size_t count = 0;
    for (int square = 0; square < SQUARE_LIMIT; square = square_next(square)) {
        int piece = position->squares[square];
        if (piece == NO_PIECE)
            continue;
        muster(&armies[piece_side(piece)], piece_side(piece), piece_type(piece), square);
        occupied[count++] = (uint8_t)square;
    }
    int lead = armies[WHITE].material - armies[BLACK].material;
    struct worth sum = {.end = mating_drive(position, lead)};
    for (size_t i = 0; i < count; i++) {
        int piece = position->squares[occupied[i]], sign = piece_side(piece) == WHITE ? 1 : -1;
        struct worth worth = square_worth(armies, piece, occupied[i]);
        sum.middle += sign * worth.middle;
        sum.end += sign * worth.end;
    }
    int force = MIN(armies[WHITE].force + armies[BLACK].force, FULL_FORCE);
    int score = lead + (sum.middle * force + sum.end * (FULL_FORCE - force)) / FULL_FORCE +
                BISHOP_PAIR * ((armies[WHITE].bishops > 1) - (armies[BLACK].bishops > 1));
    return TEMPO + (position->turn == WHITE ? score : -score);
}
