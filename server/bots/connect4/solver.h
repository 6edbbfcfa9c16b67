/* Exact scores in Connect Four, on boards of up to 6 rows and 9 columns.
 *
 * A set of cells is one word, with 7 bits for each column from the bottom up. A score is for the
 * side to move: 0 for a draw, and otherwise one more than half the cells left empty at the end,
 * with the sign of the result. */
#ifndef BOTS_CONNECT4_SOLVER_H
#define BOTS_CONNECT4_SOLVER_H

#include "bots/search.h"
#include "games/board.h"

enum { SOLVER_MAX_ROWS = 6, SOLVER_MAX_COLS = 9 };

typedef uint64_t cells_t;

struct discs {
    cells_t own; /* of the side to move */
    cells_t all;
    int empty;
};

struct solver {
    struct budget *budget;
    struct table *table;
    int cols;
    cells_t board, bottom;
    cells_t second_of_pairs;          /* the top row, and every other one below it */
    cells_t columns[SOLVER_MAX_COLS]; /* from the centre outward */
};

struct solver solver_begin(struct search *search, const struct board *board);
struct discs solver_discs(const struct board *board, int side);

/* The moves, each as its cell, that do not let the opponent win at once; the likeliest first. The
 * side to move must not be able to win at once. Returns how many. */
size_t solver_moves(const struct solver *solver, struct discs discs,
                    cells_t moves[SOLVER_MAX_COLS]);
struct discs solver_play(struct discs discs, cells_t move);
int solver_column(cells_t move);

/* A lower bound on the score if that is above `threshold`, and otherwise an upper bound. It means
 * nothing once the budget is spent. The side to move must not be able to win at once. */
int solver_probe(const struct solver *solver, struct discs discs, int threshold);

#endif
