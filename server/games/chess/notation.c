#include "games/chess/notation.h"

#include "games/chess/movegen.h"

static char file_letter(int square)
{
    return (char)('a' + square_file(square));
}

static char rank_digit(int square)
{
    return (char)('1' + square_rank(square));
}

/* Like every `put_` here, returns where the text goes on. */
static char *put_square(char *at, int square)
{
    *at++ = file_letter(square);
    *at++ = rank_digit(square);
    return at;
}

void notation_square(int square, char name[SQUARE_NAME_SIZE])
{
    *put_square(name, square) = '\0';
}

void notation_coordinates(move_t move, char text[MOVE_TEXT_SIZE])
{
    char *at = put_square(text, chess_move_from(move));
    *at++ = ' ';
    at = put_square(at, chess_move_to(move));
    if (chess_move_promotion(move) != NO_PIECE) {
        *at++ = ' ';
        *at++ = piece_letter(piece_of(BLACK, chess_move_promotion(move)));
    }
    *at = '\0';
}

/* As much of where a piece comes from as tells it from others of its kind that could go there. */
static char *put_origin(char *at, const struct position *position, move_t move)
{
    int from = chess_move_from(move);
    bool rivalled = false;
    bool same_file = false;
    bool same_rank = false;
    struct move_list moves;
    movegen_candidates(position, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        int other = chess_move_from(moves.at[i]);
        if (other == from || chess_move_to(moves.at[i]) != chess_move_to(move) ||
            position->squares[other] != position->squares[from] ||
            !position_is_safe(position, moves.at[i]))
            continue;
        rivalled = true;
        same_file |= square_file(other) == square_file(from);
        same_rank |= square_rank(other) == square_rank(from);
    }
    if (rivalled && (!same_file || same_rank))
        *at++ = file_letter(from);
    if (same_file)
        *at++ = rank_digit(from);
    return at;
}

static char *put_move(char *at, const struct position *position, move_t move)
{
    int from = chess_move_from(move);
    if (position_is_castling(position, move))
        return stpcpy(at, chess_move_to(move) > from ? "O-O" : "O-O-O");

    enum piece_type type = piece_type(position->squares[from]);
    bool captures = position_victim(position, move) != NO_PIECE;
    if (type != PAWN) {
        *at++ = piece_letter(piece_of(WHITE, type));
        at = put_origin(at, position, move);
    } else if (captures) {
        *at++ = file_letter(from);
    }
    if (captures)
        *at++ = 'x';
    at = put_square(at, chess_move_to(move));
    if (chess_move_promotion(move) != NO_PIECE) {
        *at++ = '=';
        *at++ = piece_letter(piece_of(WHITE, chess_move_promotion(move)));
    }
    return at;
}

void notation_san(const struct position *position, move_t move, char san[SAN_SIZE])
{
    char *at = put_move(san, position, move);
    struct position after = *position;
    position_play(&after, move);
    if (position_in_check(&after, after.turn))
        *at++ = movegen_any_legal(&after) ? '+' : '#';
    *at = '\0';
}
