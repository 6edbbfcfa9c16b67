#include "games/draughts/notation.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

struct square_name draughts_square_name(int square)
{
    return (struct square_name){
        {(char)('a' + square % DRAUGHTS_SPAN), (char)('1' + square / DRAUGHTS_SPAN)}};
}

void draughts_write_move(const struct draughts_position *position, move_t move, char sign,
                         char text[MOVE_TEXT_SIZE])
{
    snprintf(text, MOVE_TEXT_SIZE, "%s%c%s", draughts_square_name(draughts_from(move)).text, sign,
             draughts_square_name(draughts_to(position, move)).text);
}

static bool take_square(const char **rest, int *square)
{
    int col = text_lower_char((*rest)[0]) - 'a';
    if (col < 0 || col >= DRAUGHTS_SPAN)
        return false;
    int row = (*rest)[1] - '1';
    if (row < 0 || row >= DRAUGHTS_SPAN)
        return false;
    *square = row * DRAUGHTS_SPAN + col;
    *rest += 2;
    return true;
}

static bool take_next_square(const char **rest, int *square)
{
    *rest += strspn(*rest, " -:xX");
    return take_square(rest, square);
}

/* Why a move that is not legal is not. */
static const char *fault_of(const struct draughts_position *position, int from, int to)
{
    int rows = to / DRAUGHTS_SPAN - from / DRAUGHTS_SPAN;
    int cols = to % DRAUGHTS_SPAN - from % DRAUGHTS_SPAN;
    bool is_backward = (rows < 0) == (position->turn == DRAUGHTS_BLACK);
    if (!(position->pieces[position->turn] & squares_only(from)))
        return "You have no piece on that first square.";
    if (position->jumper && position->jumper != squares_only(from))
        return "The piece that has just jumped must jump again.";
    if (abs(rows) != abs(cols) || rows == 0 || abs(rows) > 2)
        return "A piece steps one square diagonally, or jumps two.";
    if (is_backward && !(position->kings & squares_only(from)))
        return "Only a king may go backward.";
    if ((position->pieces[DRAUGHTS_BLACK] | position->pieces[DRAUGHTS_WHITE]) & squares_only(to))
        return "That square is taken.";
    return abs(rows) == 2 ? "A jump must be over an opponent's piece."
                          : "You must jump when you can.";
}

static bool find_move(const struct draughts_position *position, const struct move_list *moves,
                      int from, int to, move_t *move)
{
    for (size_t i = 0; i < moves->count; i++) {
        *move = moves->at[i];
        if (draughts_from(*move) == from && draughts_to(position, *move) == to)
            return true;
    }
    return false;
}

static bool refuse(const struct draughts_position *position, const char *fault, move_t example,
                   struct buf *why)
{
    char text[MOVE_TEXT_SIZE];
    draughts_write_move(position, example, ' ', text);
    buf_printf(why, "%s Try %s.", fault, text);
    return false;
}

bool draughts_read_move(const struct draughts_position *position, const char *typed, move_t *move,
                        struct buf *why)
{
    struct move_list moves = {0};
    draughts_add_moves(position, &moves);
    int from, to, further;
    bool readable = take_square(&typed, &from) && take_next_square(&typed, &to);
    bool goes_further = readable && *typed;
    if (!readable || (goes_further && !take_next_square(&typed, &further)))
        return refuse(position, "That cannot be read as two squares.", moves.at[0], why);
    if (!find_move(position, &moves, from, to, move))
        return refuse(position, fault_of(position, from, to), moves.at[0], why);
    return !goes_further || refuse(position, "Give one step or jump at a time.", *move, why);
}
