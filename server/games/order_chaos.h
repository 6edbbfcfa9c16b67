/* The state and moves of Order and Chaos, for searches that know the game. */
#ifndef GAMES_ORDER_CHAOS_H
#define GAMES_ORDER_CHAOS_H

#include "games/board.h"

enum { ORDER_CHAOS_SPAN = 6, ORDER_CHAOS_LINE = 5 };
enum { SIDE_ORDER, SIDE_CHAOS };

struct order_chaos {
    struct line_rule rule;
    int8_t winner;      /* SIDE_NONE until the round is over; there is no draw */
    struct board board; /* Order is to move when `filled` is even */
};

extern const struct game order_chaos_game;

static inline move_t order_chaos_move(int cell, enum mark mark)
{
    return cell * 2 + (mark == MARK_O);
}

static inline int order_chaos_cell(move_t move)
{
    return move / 2;
}

static inline enum mark order_chaos_mark(move_t move)
{
    return move % 2 ? MARK_O : MARK_X;
}

#endif
