/* Order gains by the weight of the live stretches of both marks, and Chaos wins when none is left.
 */
#include <stdlib.h>

#include "bots/alphabeta.h"
#include "bots/lines/lines.h"
#include "bots/specialists.h"
#include "games/order_chaos.h"

enum {
    MAX_THREATS_PAST_DEPTH = 4,
    EVEN_WEIGHT = 100, /* at which neither side is thought to lead */
};

static move_t move_of(int cell, int mark)
{
    return order_chaos_move(cell, mark == 0 ? MARK_X : MARK_O);
}

static void play(void *lines, move_t move)
{
    lines_put(lines, order_chaos_cell(move), order_chaos_mark(move) == MARK_O);
}

static void undo(void *lines, move_t move)
{
    lines_remove(lines, order_chaos_cell(move), order_chaos_mark(move) == MARK_O);
}

static uint64_t key(const void *lines)
{
    return ((const struct lines *)lines)->key;
}

static bool order_moves(const struct lines *lines)
{
    return lines->filled % 2 == SIDE_ORDER;
}

static int count_short_by(const struct lines *lines, int marks)
{
    return lines->total[0].short_by[marks] + lines->total[1].short_by[marks];
}

static struct range judge(const void *position, int depth)
{
    const struct lines *lines = position;
    int sign = order_moves(lines) ? 1 : -1;
    int weight = lines->total[0].weight + lines->total[1].weight;
    if (count_short_by(lines, 0) > 0)
        return range_of(sign * SCORE_WON);
    if (weight == 0)
        return range_of(-sign * SCORE_WON);
    if (count_short_by(lines, 1) > 0)
        return order_moves(lines) ? range_of(SCORE_WON - 1) : RANGE_OPEN;
    if (depth > 0)
        return RANGE_OPEN;
    int lead = weight - EVEN_WEIGHT;
    return order_moves(lines) ? (struct range){lead, SCORE_INFINITE} : range_of(-lead);
}

static void add_move(const struct lines *lines, int cell, int mark, struct candidates *candidates)
{
    int gain = 2 * lines->tally[mark][cell].weight - lines->tally[1 - mark][cell].weight;
    candidates_add(candidates, move_of(cell, mark), order_moves(lines) ? gain : -gain);
}

/* Chaos fills the gap with the other mark or, where six do not count, lengthens the line. */
static bool list_blocks(const struct lines *lines, struct candidates *candidates)
{
    int mark = lines->total[0].short_by[1] > 0 ? 0 : 1;
    const struct stretch *threat = lines_threat(lines, mark);
    if (!threat)
        return false;
    add_move(lines, threat->empty_sum, 1 - mark, candidates);
    for (size_t end = 0; end < 2 && lines->rule.exact; end++)
        if (threat->flanks[end] != BOARD_NO_CELL && !lines->taken[threat->flanks[end]])
            add_move(lines, threat->flanks[end], mark, candidates);
    candidates->forced = true;
    return true;
}

static void list_threats(const struct lines *lines, struct candidates *candidates)
{
    for (int mark = 0; mark < 2; mark++)
        for (int cell = 0; cell < lines->area && lines->total[mark].short_by[2] > 0; cell++)
            if (!lines->taken[cell] && lines->tally[mark][cell].short_by_two > 0)
                add_move(lines, cell, mark, candidates);
}

/* Moves on cells that do not matter all come to a pass, so one stands for the rest. Where lines
 * must be exact such a cell may be a flank, and matters after all. */
static void list_all(const struct lines *lines, struct candidates *candidates)
{
    bool passed = false;
    for (int cell = 0; cell < lines->area; cell++) {
        if (lines->taken[cell])
            continue;
        if (lines->rule.exact || lines_cell_matters(lines, cell)) {
            add_move(lines, cell, 0, candidates);
            add_move(lines, cell, 1, candidates);
        } else if (!passed) {
            add_move(lines, cell, 0, candidates);
            passed = true;
        }
    }
}

static void list(const void *lines, int depth, struct candidates *candidates)
{
    if (list_blocks(lines, candidates))
        return;
    if (depth > 0)
        list_all(lines, candidates);
    else if (depth > -MAX_THREATS_PAST_DEPTH)
        list_threats(lines, candidates);
}

struct analysis order_chaos_search(struct search *search, const void *state)
{
    static const struct search_model model = {.key = key,
                                              .judge = judge,
                                              .list = list,
                                              .play = play,
                                              .undo = undo,
                                              .clear_lead = 200,
                                              .reduces = true};
    const struct order_chaos *game = state;
    struct lines *lines = lines_new(&game->board, game->rule);
    struct analysis analysis = alphabeta_deepen(search, &model, lines, ALPHABETA_MAX_DEPTH);
    free(lines);
    return analysis;
}
