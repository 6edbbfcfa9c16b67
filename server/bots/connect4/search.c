/* Narrows down the score of each move with the solver. Where that takes too long, an estimate
 * says which of the moves not known to lose is the best bet.
 *
 * On the book's board the search depends on nothing but the position, so that it takes the nodes
 * and finds the move that it did when the book was made. Remake the book after changing it. */
#include "bots/connect4/book.h"
#include "bots/connect4/solver.h"
#include "bots/specialists.h"
#include "games/mnk.h"

enum {
    /* Results within this many moves of each side are cheap to find, and are looked for first. */
    SHORT_RESULT_MOVES = 8,
    QUICK_PERCENT = 20,
    QUICK_NODES = 500000,
    ESTIMATE_PERCENT = 40,
    ESTIMATE_NODES = 200000,
    REFINING_NODES = 100000,
};

struct option {
    cells_t move;
    int low, high; /* its score is between them */
};

struct root {
    struct solver solver;
    struct discs discs;
    size_t count;
    struct option at[SOLVER_MAX_COLS];
};

static void move_to_front(struct root *root, size_t index)
{
    struct option option = root->at[index];
    memmove(root->at + 1, root->at, index * sizeof option);
    root->at[0] = option;
}

static struct option overall(const struct root *root)
{
    struct option best = root->at[0];
    for (size_t i = 1; i < root->count; i++) {
        best.high = MAX(best.high, root->at[i].high);
        if (root->at[i].low > best.low) {
            best.low = root->at[i].low;
            best.move = root->at[i].move;
        }
    }
    return best;
}

static enum proof proof_of(const struct root *root)
{
    struct option best = overall(root);
    if (best.low > 0)
        return PROOF_WIN;
    if (best.high < 0)
        return PROOF_LOSS;
    return best.low == best.high ? PROOF_DRAW : PROOF_NONE;
}

/* Finds out whether some move scores above `threshold`, unless the budget runs out. */
static void probe(struct root *root, int threshold)
{
    for (size_t i = 0; i < root->count && overall(root).low <= threshold; i++) {
        struct option *option = &root->at[i];
        if (option->high <= threshold || root->solver.budget->spent)
            continue;
        struct discs after = solver_play(root->discs, option->move);
        int score = -solver_probe(&root->solver, after, -threshold - 1);
        if (root->solver.budget->spent)
            return;
        *(score > threshold ? &option->low : &option->high) = score;
    }
}

static bool prove(struct root *root)
{
    int soonest = root->discs.empty / 2;
    for (int moves = 2; moves <= SHORT_RESULT_MOVES && moves < soonest; moves += 2) {
        if (proof_of(root) != PROOF_NONE)
            return true;
        probe(root, soonest - moves);
        probe(root, moves - soonest - 1);
    }
    probe(root, -1);
    probe(root, 0);
    return proof_of(root) != PROOF_NONE;
}

/* Spends a little on making a win quicker or a loss slower. */
static void refine(struct root *root)
{
    struct budget *budget = root->solver.budget;
    uint64_t limit = budget_narrow(budget, REFINING_NODES);
    for (struct option best; best = overall(root), best.low < best.high && !budget->spent;)
        probe(root, best.low > 0 ? best.high - 1 : best.low);
    budget_restore(budget, limit);
}

static bool prove_quickly(struct root *root)
{
    struct budget *budget = root->solver.budget;
    uint64_t limit = budget_narrow_to_share(budget, QUICK_PERCENT, QUICK_NODES);
    bool proven = prove(root);
    budget_restore(budget, limit);
    return proven;
}

static void put_best_bet_first(struct search *search, const void *state, struct root *root)
{
    struct budget *budget = &search->budget;
    uint64_t limit = budget_narrow_to_share(budget, ESTIMATE_PERCENT, ESTIMATE_NODES);
    move_t col = connect4_estimate(search, state).best;
    budget_restore(budget, limit);
    for (size_t i = 0; i < root->count; i++)
        if (solver_column(root->at[i].move) == col)
            move_to_front(root, i);
}

/* Without a proof: a move sure of a draw, or else the first that is not known to lose. */
static move_t choose(const struct root *root)
{
    struct option best = overall(root);
    if (best.low >= 0 || best.high < 0)
        return solver_column(best.move);
    size_t first = 0;
    while (root->at[first].high < 0)
        first++;
    return solver_column(root->at[first].move);
}

static void list_options(struct root *root)
{
    cells_t moves[SOLVER_MAX_COLS];
    root->count = solver_moves(&root->solver, root->discs, moves);
    for (size_t i = 0; i < root->count; i++)
        root->at[i] = (struct option){
            .move = moves[i],
            .low = -((root->discs.empty - 2) / 2),
            .high = (root->discs.empty - 1) / 2,
        };
}

struct analysis connect4_solve(struct search *search, const void *state)
{
    const struct mnk *mnk = state;
    struct root root = {
        .solver = solver_begin(search, &mnk->board),
        .discs = solver_discs(&mnk->board, mnk->turn),
    };
    list_options(&root);
    if (root.count == 0)
        return connect4_estimate(search, state); /* which sees at a glance that all is lost */
    if (root.count == 1 && search->purpose == PURPOSE_MOVE)
        return (struct analysis){.best = solver_column(root.at[0].move)};

    if (book_covers(&mnk->board))
        search->rng = (struct rng){root.discs.own + root.discs.all};
    else if (search->purpose == PURPOSE_MOVE)
        move_to_front(&root, rng_below(&search->rng, 2)); /* so that rounds differ */
    if (search->purpose != PURPOSE_PROOF && !prove_quickly(&root))
        put_best_bet_first(search, state, &root);
    if (prove(&root))
        refine(&root);
    return (struct analysis){.best = choose(&root), .proof = proof_of(&root)};
}

struct analysis connect4_search(struct search *search, const void *state)
{
    struct mnk mnk = *(const struct mnk *)state;
    if (mnk.board.rows > SOLVER_MAX_ROWS || mnk.board.cols > SOLVER_MAX_COLS)
        return connect4_estimate(search, state);
    if (!book_covers(&mnk.board))
        return connect4_solve(search, state);
    int order = book_compare_with_mirror(&mnk.board);
    bool mirrors = order == 0 ? rng_below(&search->rng, 2) : order > 0;
    if (mirrors)
        book_mirror(&mnk.board);
    struct analysis analysis = book_look_up(&mnk.board);
    if (analysis.proof == PROOF_NONE)
        analysis = connect4_solve(search, &mnk);
    if (mirrors)
        analysis.best = BOOK_COLS - 1 - analysis.best;
    return analysis;
}
