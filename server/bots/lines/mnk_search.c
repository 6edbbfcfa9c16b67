/* Three models of one position: forcing threats only, every move to the end of the round, and the
 * most promising moves with an estimate. In gomoku's terms a threat is a four, and the chance of a
 * fork is an open three. */
#include <stdlib.h>

#include "bots/alphabeta.h"
#include "bots/lines/lines.h"
#include "bots/specialists.h"
#include "games/mnk.h"

enum {
    TINY_AREA = 16,      /* solved outright, and any of the best moves will do */
    SOLVABLE_CELLS = 32, /* that are empty and matter */
    ROOT_WIDTH = 24,
    WIDTH = 12,
    MAX_WHIM = 8,
    CLEAR_LEAD = 400,
    MAX_THREAT_DEPTH = 20,
    MAX_THREATS_PAST_DEPTH = 6,
    QUICK_PERCENT = 25,
    QUICK_NODES = 100000,
};

struct position {
    struct lines *lines;
    int turn;
    int attacker;       /* to move at the root */
    uint64_t whim;      /* blurs estimates a little, so that rounds differ */
    bool short_sighted; /* the opponent's forks are left for the search to find, or to miss */
};

static void play(void *context, move_t cell)
{
    struct position *position = context;
    lines_put(position->lines, cell, position->turn);
    position->turn = 1 - position->turn;
}

static void undo(void *context, move_t cell)
{
    struct position *position = context;
    position->turn = 1 - position->turn;
    lines_remove(position->lines, cell, position->turn);
}

static uint64_t key(const void *context)
{
    return ((const struct position *)context)->lines->key;
}

/* A cell is worth what it builds and what it spoils. */
static void add_cell(const struct position *position, int cell, struct candidates *candidates)
{
    const struct lines *lines = position->lines;
    int worth = 5 * lines->tally[position->turn][cell].weight +
                4 * lines->tally[1 - position->turn][cell].weight;
    candidates_add(candidates, cell, worth);
}

static bool can_win(const struct position *position)
{
    return position->lines->total[position->turn].short_by[1] > 0;
}

static bool must_block(const struct position *position)
{
    return position->lines->total[1 - position->turn].short_by[1] > 0;
}

static bool faces_fork(const struct position *position)
{
    return lines_next_fork(position->lines, 1 - position->turn, 0) != BOARD_NO_CELL;
}

/* A move loses unless it spoils every one of the opponent's forks, or is a threat itself. */
static void list_fork_defences(const struct position *position, int fork,
                               struct candidates *candidates)
{
    const struct lines *lines = position->lines;
    int opponent = 1 - position->turn;
    uint16_t spoiled[BOARD_MAX_CELLS] = {0};
    int forks = 0;
    for (int cell = fork; cell != BOARD_NO_CELL; forks++) {
        int threats[LINES_MAX_THROUGH_CELL];
        size_t count = lines_threats_after(lines, cell, opponent, threats);
        for (size_t i = 0; i < count; i++)
            spoiled[threats[i]]++;
        spoiled[cell]++;
        cell = lines_next_fork(lines, opponent, cell + 1);
    }
    for (int cell = 0; cell < lines->area; cell++)
        if (!lines->taken[cell] &&
            (spoiled[cell] == forks || lines->tally[position->turn][cell].short_by_two > 0))
            add_cell(position, cell, candidates);
    if (candidates->count == 0)
        add_cell(position, fork, candidates);
}

/* Lists the one move that must be played, if there is one: a block, or else a winning fork. */
static bool list_forced(const struct position *position, struct candidates *candidates)
{
    const struct stretch *threat = lines_threat(position->lines, 1 - position->turn);
    int cell = threat ? threat->empty_sum : lines_next_fork(position->lines, position->turn, 0);
    candidates->forced = cell != BOARD_NO_CELL;
    if (candidates->forced)
        add_cell(position, cell, candidates);
    return candidates->forced;
}

/* Lists all the moves that need a look, if threats on the board leave only a few. */
static bool list_urgent(const struct position *position, struct candidates *candidates)
{
    if (list_forced(position, candidates))
        return true;
    int fork = lines_next_fork(position->lines, 1 - position->turn, 0);
    if (fork != BOARD_NO_CELL)
        list_fork_defences(position, fork, candidates);
    return fork != BOARD_NO_CELL;
}

/* One more mark of one's own does no harm unless lines must be exact, so a cell that does not
 * matter is never better than one that does. */
static void list_open(const struct position *position, struct candidates *candidates)
{
    const struct lines *lines = position->lines;
    int spare = BOARD_NO_CELL;
    for (int cell = 0; cell < lines->area; cell++) {
        if (lines->taken[cell])
            continue;
        if (lines->rule.exact || lines_cell_matters(lines, cell))
            add_cell(position, cell, candidates);
        spare = cell;
    }
    if (candidates->count == 0 && spare != BOARD_NO_CELL)
        add_cell(position, spare, candidates);
}

/* Erdos and Selfridge: a side whose potential is under one line can be stopped by an opponent who
 * moves first, and under half a line by one who moves second. */
static struct range judge_exactly(const void *context, __attribute__((unused)) int depth)
{
    const struct position *position = context;
    const struct board_tally *total = position->lines->total;
    if (can_win(position))
        return range_of(SCORE_WON - 1);
    return (struct range){
        .floor = total[1 - position->turn].potential < LINES_CERTAIN ? 0 : -SCORE_WON + 2,
        .ceiling = total[position->turn].potential < LINES_CERTAIN / 2 ? 0 : SCORE_WON - 3,
    };
}

static void list_all(const void *context, int depth, struct candidates *candidates)
{
    const struct position *position = context;
    if (!list_urgent(position, candidates))
        list_open(position, candidates);
    if (depth == ALPHABETA_ROOT && position->lines->area <= TINY_AREA)
        for (size_t i = 0; i < candidates->count; i++)
            candidates->at[i].priority = 0;
}

static const struct search_model exhaustive = {
    .key = key, .judge = judge_exactly, .list = list_all, .play = play, .undo = undo};

/* Only the attacker's wins count, and a defender who is free to move has escaped. */
static struct range judge_threats(const void *context, int depth)
{
    const struct position *position = context;
    bool attacks = position->turn == position->attacker;
    if (can_win(position))
        return range_of(attacks ? SCORE_WON - 1 : 0);
    if (attacks)
        return (struct range){0, SCORE_INFINITE};
    if (must_block(position) || (depth > 0 && faces_fork(position)))
        return (struct range){-SCORE_INFINITE, 0};
    return range_of(0);
}

static void list_threats(const struct position *position, bool prepare_forks,
                         struct candidates *candidates)
{
    const struct lines *lines = position->lines;
    if (!prepare_forks && lines->total[position->turn].short_by[2] == 0)
        return;
    for (int cell = 0; cell < lines->area; cell++) {
        const struct cell_tally *tally = &lines->tally[position->turn][cell];
        if ((tally->short_by_two > 0 || (prepare_forks && tally->short_by_three >= 2)) &&
            !lines->taken[cell])
            add_cell(position, cell, candidates);
    }
}

static void list_attack(const void *context, int depth, struct candidates *candidates)
{
    const struct position *position = context;
    if (position->turn != position->attacker) {
        list_urgent(position, candidates);
        return;
    }
    candidates->floor = 0;
    if (!list_forced(position, candidates) && depth > 0)
        list_threats(position, depth > 1, candidates);
}

static const struct search_model forcing = {.key = key,
                                            .judge = judge_threats,
                                            .list = list_attack,
                                            .play = play,
                                            .undo = undo,
                                            .clear_lead = CLEAR_LEAD};

static struct range judge_by_estimate(const void *context, int depth)
{
    const struct position *position = context;
    const struct board_tally *total = position->lines->total;
    if (can_win(position))
        return range_of(SCORE_WON - 1);
    if (total[0].potential == 0 && total[1].potential == 0)
        return range_of(0);
    if (depth > 0 || must_block(position))
        return RANGE_OPEN;
    int estimate = total[position->turn].weight * 5 / 4 - total[1 - position->turn].weight;
    estimate += (int)(rng_mix(position->lines->key ^ position->whim) % MAX_WHIM);
    return (struct range){score_of_estimate(estimate), SCORE_INFINITE};
}

/* Past the depth only threats that lead to more are followed, which finds wins by fours. */
static void list_promising(const void *context, int depth, struct candidates *candidates)
{
    const struct position *position = context;
    if (depth > 0) {
        bool unwarned = depth == ALPHABETA_ROOT && position->short_sighted;
        if (unwarned ? list_forced(position, candidates) : list_urgent(position, candidates))
            return;
        list_open(position, candidates);
        candidates_keep_best(candidates, depth == ALPHABETA_ROOT ? ROOT_WIDTH : WIDTH);
    } else if (!list_forced(position, candidates) && depth > -MAX_THREATS_PAST_DEPTH) {
        list_threats(position, false, candidates);
        candidates_keep_best(candidates, depth == 0 ? 2 : 1);
    }
}

static const struct search_model estimating = {
    .key = key,
    .judge = judge_by_estimate,
    .list = list_promising,
    .play = play,
    .undo = undo,
    .clear_lead = CLEAR_LEAD,
    .reduces = true,
};

static bool may_be_solvable(const struct lines *lines)
{
    int cells = 0;
    for (int cell = 0; cell < lines->area; cell++)
        cells += !lines->taken[cell] && lines_cell_matters(lines, cell);
    return cells <= SOLVABLE_CELLS ||
           MAX(lines->total[0].potential, lines->total[1].potential) < LINES_CERTAIN;
}

static move_t centre_of(const struct lines *lines)
{
    return lines->rows / 2 * lines->cols + lines->cols / 2;
}

static struct analysis look_quickly(struct search *search, const struct search_model *model,
                                    struct position *position)
{
    struct budget *budget = &search->budget;
    uint64_t limit = budget_narrow_to_share(budget, QUICK_PERCENT, QUICK_NODES);
    struct analysis analysis = model == &exhaustive
                                   ? alphabeta_solve(search, model, position)
                                   : alphabeta_deepen(search, model, position, MAX_THREAT_DEPTH);
    budget_restore(budget, limit);
    return analysis;
}

static struct analysis solve_or_estimate(struct search *search, struct position *position)
{
    struct analysis found = look_quickly(search, &exhaustive, position);
    if (found.proof != PROOF_NONE)
        return found;
    struct analysis estimate = look_quickly(search, &estimating, position);
    if (estimate.proof != PROOF_NONE)
        return estimate;
    found = alphabeta_solve(search, &exhaustive, position);
    return found.proof != PROOF_NONE ? found : estimate;
}

static struct analysis analyse(struct search *search, struct position *position)
{
    struct analysis found = {0};
    if (position->lines->area > TINY_AREA)
        found = look_quickly(search, &forcing, position);
    if (found.proof != PROOF_NONE)
        return found;
    if (may_be_solvable(position->lines))
        return solve_or_estimate(search, position);
    if (position->lines->filled == 0)
        return (struct analysis){.best = centre_of(position->lines)};
    return alphabeta_deepen(search, &estimating, position, ALPHABETA_MAX_DEPTH);
}

static struct position position_of(struct search *search, const struct mnk *mnk)
{
    return (struct position){
        .lines = lines_new(&mnk->board, mnk->rule),
        .turn = mnk->turn,
        .attacker = mnk->turn,
        .whim = rng_next(&search->rng),
        .short_sighted = search->sight.depth > 0,
    };
}

struct analysis mnk_estimate(struct search *search, const void *state)
{
    struct position position = position_of(search, state);
    struct analysis analysis = {.best = centre_of(position.lines), .chances = 0.5};
    if (position.lines->filled > 0)
        analysis = alphabeta_deepen(search, &estimating, &position, ALPHABETA_MAX_DEPTH);
    free(position.lines);
    return analysis;
}

struct analysis mnk_search(struct search *search, const void *state)
{
    const struct mnk *mnk = state;
    struct position position = position_of(search, mnk);
    struct analysis analysis;
    if (search->purpose == PURPOSE_MOVE && must_block(&position))
        analysis =
            (struct analysis){.best = lines_threat(position.lines, 1 - mnk->turn)->empty_sum};
    else
        analysis = analyse(search, &position);
    free(position.lines);
    return analysis;
}
