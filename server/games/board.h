/* A rectangle of cells that are empty or hold one of two marks, for games of lines and their like.
 * It is flat, so it can be part of a game's state. Cells are counted along the rows from 0, and
 * named by column letter and row from the top: a1, b1, ... */
#ifndef GAMES_BOARD_H
#define GAMES_BOARD_H

#include "games/game.h"

enum { BOARD_MAX_SPAN = VIEW_MAX_SPAN, BOARD_MAX_CELLS = VIEW_MAX_CELLS, BOARD_NO_CELL = -1 };

enum mark { MARK_NONE, MARK_X, MARK_O };

struct board {
    uint8_t rows, cols;
    int16_t filled;                 /* cells that hold a mark */
    int16_t last;                   /* the cell marked last, or BOARD_NO_CELL */
    uint8_t cells[BOARD_MAX_CELLS]; /* enum mark */
};

/* Which runs of like marks count as a line. */
struct line_rule {
    uint8_t length;
    bool exact; /* a longer run does not count */
};

/* Which positions are alike: mirror images left to right, or also every other flip and turn. */
enum symmetry { SYMMETRY_MIRROR, SYMMETRY_ALL };

/* A blue X under the key 'x', and a red O under 'o'. */
extern const struct view_symbol board_crosses_and_rings[];

/* The first side's mark is X. */
static inline enum mark board_mark_of(int side)
{
    return side == 0 ? MARK_X : MARK_O;
}

static inline int board_area(const struct board *board)
{
    return board->rows * board->cols;
}

static inline bool board_is_full(const struct board *board)
{
    return board->filled == board_area(board);
}

/* Rows and columns count from 0. */
static inline bool board_has(const struct board *board, int row, int col)
{
    return row >= 0 && row < board->rows && col >= 0 && col < board->cols;
}

/* MARK_NONE off the board. */
static inline enum mark board_at(const struct board *board, int row, int col)
{
    return board_has(board, row, col) ? board->cells[row * board->cols + col] : MARK_NONE;
}

/* Sets up a zeroed board. */
void board_start(struct board *board, int rows, int cols);
/* Marks an empty cell, which becomes the last. */
void board_put(struct board *board, int cell, enum mark mark);
/* Whether the last mark stands in a line, along a row, a column or a diagonal. */
bool board_last_made_line(const struct board *board, struct line_rule rule);

/* Writes a cell's name, and returns its length. */
size_t board_cell_text(const struct board *board, int cell, char text[MOVE_TEXT_SIZE]);
/* Reads an empty cell from "b2", from row and column ("1,2", "1 2", "(1, 2)") or from its number,
 * counted from 1. Otherwise says that it is taken, off the board or unreadable. */
bool board_parse_empty_cell(const struct board *board, const char *typed, int *cell,
                            struct buf *why);

/* Adds the board as a numbered grid with its last cell marked. The legend's first two symbols stand
 * for MARK_X and MARK_O. */
struct view_grid *board_view(const struct board *board, const struct view_symbol *legend,
                             struct view *view);
/* Marks as winning every line in which the last mark stands. */
void board_view_lines(const struct board *board, struct line_rule rule, struct view_grid *grid);

/* A hash of the marks and of `extra`, such as the side to move, that symmetric boards share. */
uint64_t board_fingerprint(const struct board *board, enum symmetry symmetry, uint64_t extra);

#endif
