/* A board seen as its stretches: the runs of cells that could become a line. A stretch is alive for
 * a mark while that mark could still complete it. Tallies of the live ones, for each cell and for
 * the whole board, are kept up to date as marks come and go. Marks are 0 for X and 1 for O. */
#ifndef BOTS_LINES_LINES_H
#define BOTS_LINES_LINES_H

#include "games/board.h"

enum {
    LINES_DIRECTIONS = 4,
    LINES_MAX_STRETCHES = LINES_DIRECTIONS * BOARD_MAX_CELLS,
    LINES_MAX_THROUGH_CELL = LINES_DIRECTIONS * (BOARD_MAX_SPAN + 1) / 2,
    /* The potential of a complete line. It halves with each mark that a stretch is short. */
    LINES_CERTAIN = 1 << BOARD_MAX_SPAN,
};

struct stretch {
    int16_t first, step;
    int16_t flanks[2];   /* the cells just past its ends, or BOARD_NO_CELL */
    int16_t empty_sum;   /* of the numbers of its empty cells */
    uint8_t empty;       /* cells */
    uint8_t spoilers[2]; /* by mark: the other's marks in it; if exact, its own on the flanks */
};

/* Of the live stretches through one cell. */
struct cell_tally {
    int16_t weight;
    int16_t short_by_one, short_by_two, short_by_three;
};

struct board_tally {
    int weight, potential;
    int short_by[BOARD_MAX_SPAN + 1];
};

struct cell_links {
    uint8_t through_count, flank_count;
    uint16_t through[LINES_MAX_THROUGH_CELL];
    uint16_t flanked[2 * LINES_DIRECTIONS];
};

struct lines {
    int rows, cols, area, filled;
    struct line_rule rule;
    uint64_t key;
    struct board_tally total[2];
    bool taken[BOARD_MAX_CELLS];
    struct cell_tally tally[2][BOARD_MAX_CELLS];

    struct cell_tally share[BOARD_MAX_SPAN + 1]; /* of one stretch, by its empty cells */
    size_t stretch_count;
    struct stretch stretches[LINES_MAX_STRETCHES];
    struct cell_links links[BOARD_MAX_CELLS];
};

/* To be freed with free(). */
struct lines *lines_new(const struct board *board, struct line_rule rule);

void lines_put(struct lines *lines, int cell, int mark);
void lines_remove(struct lines *lines, int cell, int mark);

/* Whether any live stretch runs through a cell. */
static inline bool lines_cell_matters(const struct lines *lines, int cell)
{
    return lines->tally[0][cell].weight > 0 || lines->tally[1][cell].weight > 0;
}

/* A stretch that `mark` can complete with one move, at its `empty_sum`; or NULL. */
const struct stretch *lines_threat(const struct lines *lines, int mark);

/* The different cells that would complete a line once `mark` had taken this empty one. Returns how
 * many; two or more make it a fork. */
size_t lines_threats_after(const struct lines *lines, int cell, int mark,
                           int threats[LINES_MAX_THROUGH_CELL]);

/* The first empty cell from `from` on where `mark` would make a fork, or BOARD_NO_CELL. */
int lines_next_fork(const struct lines *lines, int mark, int from);

#endif
