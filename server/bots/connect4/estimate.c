/* Connect Four on any board as a model for alpha-beta: live stretches count as in gomoku, and a
 * threat counts for more when the opponent will run out of moves and have to play under it. */
#include <stdlib.h>

#include "bots/alphabeta.h"
#include "bots/lines/lines.h"
#include "bots/specialists.h"
#include "games/mnk.h"

enum { TIMELY_THREAT = 250, SOLVABLE_CELLS = 24, SOLVING_PERCENT = 50, SOLVING_NODES = 1000000 };

struct position {
    struct lines *lines;
    int landing[BOARD_MAX_SPAN]; /* each column's lowest empty cell; negative once it is full */
};

static int turn(const struct position *position)
{
    return position->lines->filled % 2;
}

static void play(void *context, move_t col)
{
    struct position *position = context;
    lines_put(position->lines, position->landing[col], turn(position));
    position->landing[col] -= position->lines->cols;
}

static void undo(void *context, move_t col)
{
    struct position *position = context;
    position->landing[col] += position->lines->cols;
    lines_remove(position->lines, position->landing[col], 1 - turn(position));
}

static bool wins_at(const struct lines *lines, int side, int cell)
{
    return cell >= 0 && lines->tally[side][cell].short_by_one > 0;
}

/* A column in which that side would win now, or -1. */
static int winning_column(const struct position *position, int side)
{
    const struct lines *lines = position->lines;
    for (int col = 0; col < lines->cols && lines->total[side].short_by[1] > 0; col++)
        if (wins_at(lines, side, position->landing[col]))
            return col;
    return -1;
}

/* Counts the columns whose lowest threat that falls to its owner, once the rest of the board is
 * full, is the first side's, less those where it is the second's. */
static int timely_threats(const struct position *position)
{
    const struct lines *lines = position->lines;
    if (lines->total[0].short_by[1] + lines->total[1].short_by[1] == 0)
        return 0;
    int balance = 0;
    for (int col = 0; col < lines->cols; col++) {
        int cell = position->landing[col];
        int taker = (lines->area - 1 - cell / lines->cols) % 2;
        for (; cell >= 0 && !wins_at(lines, taker, cell); cell -= lines->cols)
            taker = 1 - taker;
        if (cell >= 0)
            balance += taker == 0 ? 1 : -1;
    }
    return balance;
}

static struct range judge(const void *context, int depth)
{
    const struct position *position = context;
    const struct board_tally *total = position->lines->total;
    int side = turn(position);
    if (winning_column(position, side) >= 0)
        return range_of(SCORE_WON - 1);
    if (total[0].potential == 0 && total[1].potential == 0)
        return range_of(0);
    if (depth > 0 || winning_column(position, 1 - side) >= 0)
        return RANGE_OPEN;
    int lead = total[0].weight - total[1].weight + TIMELY_THREAT * timely_threats(position);
    return range_of(score_of_estimate(side == 0 ? lead : -lead));
}

static void list(const void *context, __attribute__((unused)) int depth,
                 struct candidates *candidates)
{
    const struct position *position = context;
    const struct lines *lines = position->lines;
    int block = winning_column(position, 1 - turn(position));
    candidates->forced = block >= 0;
    for (int col = 0; col < lines->cols; col++) {
        int cell = position->landing[col];
        if (cell < 0 || (candidates->forced && col != block))
            continue;
        bool gives_win = wins_at(lines, 1 - turn(position), cell - lines->cols);
        int worth = lines->tally[0][cell].weight + lines->tally[1][cell].weight;
        candidates_add(candidates, col, gives_win ? -1 : worth);
    }
}

static uint64_t key(const void *context)
{
    return ((const struct position *)context)->lines->key;
}

static const struct search_model model = {
    .key = key, .judge = judge, .list = list, .play = play, .undo = undo, .clear_lead = 560};

struct analysis connect4_estimate(struct search *search, const void *state)
{
    const struct mnk *mnk = state;
    struct position position = {.lines = lines_new(&mnk->board, mnk->rule)};
    for (int col = 0; col < mnk->board.cols; col++) {
        int cell = board_area(&mnk->board) - mnk->board.cols + col;
        while (cell >= 0 && mnk->board.cells[cell] != MARK_NONE)
            cell -= mnk->board.cols;
        position.landing[col] = cell;
    }
    struct analysis analysis = {0};
    if (search->sight.depth == 0 &&
        position.lines->area - position.lines->filled <= SOLVABLE_CELLS) {
        uint64_t limit = budget_narrow_to_share(&search->budget, SOLVING_PERCENT, SOLVING_NODES);
        analysis = alphabeta_solve(search, &model, &position);
        budget_restore(&search->budget, limit);
    }
    if (analysis.proof == PROOF_NONE)
        analysis = alphabeta_deepen(search, &model, &position, ALPHABETA_MAX_DEPTH);
    free(position.lines);
    return analysis;
}
