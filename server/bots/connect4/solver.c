#include "bots/connect4/solver.h"

/* The bit above each column stays clear, so that no line runs from one into the next. */
enum { STRIDE = SOLVER_MAX_ROWS + 1, COLUMN_BITS = (1 << STRIDE) - 1 };

enum {
    MIN_EMPTY_TO_STORE = 7, /* smaller positions are quicker to search than to look up */
    MIN_EMPTY_TO_PEEK = 14, /* at what is known of each move, before searching any */
    MIN_EMPTY_TO_MIRROR = 28,
};

static cells_t cell_bit(int col, int height)
{
    return (cells_t)1 << (col * STRIDE + height);
}

struct solver solver_begin(struct search *search, const struct board *board)
{
    struct solver solver = {
        .budget = &search->budget,
        .table = search_table(search),
        .cols = board->cols,
    };
    for (int i = 0; i < board->cols; i++) {
        int col = board->cols / 2 + (i % 2 ? -(i + 1) / 2 : i / 2);
        solver.columns[i] = cell_bit(col, board->rows) - cell_bit(col, 0);
        solver.board |= solver.columns[i];
        solver.bottom |= cell_bit(col, 0);
        for (int height = board->rows - 1; height >= 0; height -= 2)
            solver.second_of_pairs |= cell_bit(col, height);
    }
    return solver;
}

struct discs solver_discs(const struct board *board, int side)
{
    struct discs discs = {.empty = board_area(board) - board->filled};
    for (int row = 0; row < board->rows; row++) {
        for (int col = 0; col < board->cols; col++) {
            enum mark mark = board_at(board, row, col);
            cells_t cell = cell_bit(col, board->rows - 1 - row);
            discs.all |= mark != MARK_NONE ? cell : 0;
            discs.own |= mark == board_mark_of(side) ? cell : 0;
        }
    }
    return discs;
}

struct discs solver_play(struct discs discs, cells_t move)
{
    return (struct discs){discs.own ^ discs.all, discs.all | move, discs.empty - 1};
}

int solver_column(cells_t move)
{
    return __builtin_ctzll(move) / STRIDE;
}

static inline cells_t gaps_along(cells_t discs, int step)
{
    cells_t pair_before = (discs << step) & (discs << 2 * step);
    cells_t pair_after = (discs >> step) & (discs >> 2 * step);
    return (pair_before & (discs << 3 * step | discs >> step)) |
           (pair_after & (discs >> 3 * step | discs << step));
}

/* The cells, free or not, that would complete a line of these discs. */
static inline cells_t gaps(cells_t discs)
{
    return (discs << 1 & discs << 2 & discs << 3) | gaps_along(discs, STRIDE) |
           gaps_along(discs, STRIDE - 1) | gaps_along(discs, STRIDE + 1);
}

static inline cells_t lines_along(cells_t discs, int step)
{
    cells_t pairs = discs & discs >> step;
    return pairs & pairs >> 2 * step;
}

static inline bool has_line(cells_t discs)
{
    return (lines_along(discs, 1) | lines_along(discs, STRIDE) | lines_along(discs, STRIDE - 1) |
            lines_along(discs, STRIDE + 1)) != 0;
}

static int count_cells(cells_t cells)
{
    int count = 0;
    for (; cells; cells &= cells - 1)
        count++;
    return count;
}

static cells_t playable(const struct solver *solver, cells_t all)
{
    return (all + solver->bottom) & solver->board;
}

/* `dangers` are the free cells that would win for the opponent. */
static cells_t safe_moves(const struct solver *solver, struct discs discs, cells_t dangers)
{
    cells_t moves = playable(solver, discs.all);
    cells_t blocks = moves & dangers;
    if (blocks & (blocks - 1))
        return 0;
    return (blocks ? blocks : moves) & ~(dangers >> 1);
}

static cells_t dangers_in(const struct solver *solver, struct discs discs)
{
    return gaps(discs.own ^ discs.all) & solver->board & ~discs.all;
}

/* A move is as good as the threats that it leaves. One just over the opponent's is idle. */
static int promise(const struct solver *solver, struct discs discs, cells_t dangers, cells_t move)
{
    return count_cells(gaps(discs.own | move) & solver->board & ~discs.all & ~(dangers << 1));
}

static size_t sort_moves(const struct solver *solver, struct discs discs, cells_t dangers,
                         cells_t safe, cells_t moves[SOLVER_MAX_COLS])
{
    int promises[SOLVER_MAX_COLS];
    size_t count = 0;
    for (int i = 0; i < solver->cols; i++) {
        cells_t move = safe & solver->columns[i];
        if (!move)
            continue;
        int value = promise(solver, discs, dangers, move);
        size_t at = count++;
        for (; at > 0 && promises[at - 1] < value; at--) {
            promises[at] = promises[at - 1];
            moves[at] = moves[at - 1];
        }
        promises[at] = value;
        moves[at] = move;
    }
    return count;
}

size_t solver_moves(const struct solver *solver, struct discs discs, cells_t moves[SOLVER_MAX_COLS])
{
    cells_t dangers = dangers_in(solver, discs);
    return sort_moves(solver, discs, dangers, safe_moves(solver, discs, dangers), moves);
}

/* Each column's discs of the mover, under a bit that marks its height. Early on, mirror images
 * share a key. */
static uint64_t key_of(const struct solver *solver, struct discs discs)
{
    uint64_t key = discs.own + discs.all + solver->bottom;
    if (discs.empty < MIN_EMPTY_TO_MIRROR)
        return key;
    uint64_t mirrored = 0;
    for (int col = 0; col < solver->cols; col++)
        mirrored = mirrored << STRIDE | (key >> col * STRIDE & COLUMN_BITS);
    return MIN(key, mirrored);
}

/* When every column has an even number of free cells, the opponent can answer each disc on top of
 * it. If that leaves the mover no line, the mover cannot win; if it gives the opponent one, the
 * mover loses. */
static int ceiling_by_pairs(const struct solver *solver, struct discs discs, int ceiling)
{
    if (playable(solver, discs.all) & solver->second_of_pairs)
        return ceiling;
    cells_t own = discs.own | (solver->board & ~discs.all & ~solver->second_of_pairs);
    if (has_line(own))
        return ceiling;
    return has_line(solver->board & ~own) ? -1 : 0;
}

/* Whether the table tells on which side of `threshold` the score is. */
static bool look_up(const struct solver *solver, uint64_t key, int threshold, int *score)
{
    const struct table_entry *entry = table_find(solver->table, key);
    if (!entry || (entry->bound == BOUND_LOWER) != (entry->score > threshold))
        return false;
    *score = entry->score;
    return true;
}

static bool peek(const struct solver *solver, struct discs discs, const cells_t moves[],
                 size_t count, int threshold, int *score)
{
    for (size_t i = 0; i < count; i++) {
        int reply;
        uint64_t key = key_of(solver, solver_play(discs, moves[i]));
        if (look_up(solver, key, -threshold - 1, &reply) && -reply > threshold) {
            *score = -reply;
            return true;
        }
    }
    return false;
}

static int try_moves(const struct solver *solver, struct discs discs, cells_t dangers, cells_t safe,
                     int threshold)
{
    if (discs.empty > MIN_EMPTY_TO_STORE)
        for (cells_t rest = safe; rest; rest &= rest - 1)
            table_prefetch(solver->table, key_of(solver, solver_play(discs, rest & -rest)));
    cells_t moves[SOLVER_MAX_COLS];
    size_t count = sort_moves(solver, discs, dangers, safe, moves);
    int best = -discs.empty;
    if (discs.empty >= MIN_EMPTY_TO_PEEK && peek(solver, discs, moves, count, threshold, &best))
        return best;
    for (size_t i = 0; i < count && best <= threshold && !solver->budget->spent; i++) {
        int score = -solver_probe(solver, solver_play(discs, moves[i]), -threshold - 1);
        best = MAX(best, score);
    }
    return best;
}

static void remember(const struct solver *solver, uint64_t key, int score, int threshold,
                     uint64_t nodes)
{
    table_store(solver->table, (struct table_entry){
                                   .key = key,
                                   .score = (int16_t)score,
                                   .bound = score > threshold ? BOUND_LOWER : BOUND_UPPER,
                                   .depth = (uint8_t)(64 - __builtin_clzll(nodes + 1)),
                               });
}

int solver_probe(const struct solver *solver, struct discs discs, int threshold)
{
    budget_spend(solver->budget, 1);
    cells_t dangers = dangers_in(solver, discs);
    cells_t safe = safe_moves(solver, discs, dangers);
    if (!safe)
        return -(discs.empty / 2);
    if (discs.empty <= 2)
        return 0;

    cells_t free_cells = solver->board & ~discs.all;
    int floor = -((discs.empty - 2) / 2);
    if (floor <= threshold && threshold < 0 && !has_line((discs.own ^ discs.all) | free_cells))
        floor = 0;
    if (floor > threshold)
        return floor;
    int ceiling = ceiling_by_pairs(solver, discs, (discs.empty - 1) / 2);
    if (ceiling <= threshold)
        return ceiling;

    if (!(safe & (safe - 1)))
        return -solver_probe(solver, solver_play(discs, safe), -threshold - 1);
    if (discs.empty < MIN_EMPTY_TO_STORE)
        return try_moves(solver, discs, dangers, safe, threshold);
    uint64_t key = key_of(solver, discs), nodes_before = solver->budget->used;
    int score;
    if (look_up(solver, key, threshold, &score))
        return score;
    score = try_moves(solver, discs, dangers, safe, threshold);
    if (!solver->budget->spent)
        remember(solver, key, score, threshold, solver->budget->used - nodes_before);
    return score;
}
