/* The opening book of Connect Four on 7 x 6: the positions that the expert can meet and that are
 * too slow to solve during a move. tests/arena/book.c writes them into book.def. */
#ifndef BOTS_CONNECT4_BOOK_H
#define BOTS_CONNECT4_BOOK_H

#include "bots/bot.h"
#include "games/board.h"

enum {
    BOOK_ROWS = 6,
    BOOK_COLS = 7,
    /* A position is left out of the book if the search proves it in this many nodes. */
    BOOK_SOLVING_NODES = 4000000,
};

static inline bool book_covers(const struct board *board)
{
    return board->rows == BOOK_ROWS && board->cols == BOOK_COLS;
}

/* Of a board and its mirror image, the book holds one. Positive if that is the image, 0 if the two
 * are the same. */
int book_compare_with_mirror(const struct board *board);
void book_mirror(struct board *board);

/* PROOF_NONE if the book does not hold the board, as it stands. */
struct analysis book_look_up(const struct board *board);

#endif
