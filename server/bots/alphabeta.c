#include "bots/alphabeta.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum {
    /* This depth is searched whatever the budget; after this many nodes, with nothing past it. */
    SURE_DEPTH = 2,
    SURE_NODES = 20000,
    SURE_SOLVING_NODES = 2000,          /* enough for perfect play on 3 x 3 under any load */
    TO_THE_END = 2 * ALPHABETA_MAX_PLY, /* a depth that is never used up */
    HISTORY_SIZE = 1024,
    MAX_HISTORY = PRIORITY_URGENT / 2,
    /* Once a result is known, this much more may go on making a win quick or a loss slow. */
    REFINING_NODES = 20000,
    NO_HINT = UINT16_MAX,
};

struct walk {
    struct search *search;
    const struct search_model *model;
    void *position;
    struct table *table;
    uint64_t salt; /* keeps its entries in the table apart from those of other walks */
    bool hit_max_ply;
    uint64_t nodes;
    uint64_t sure_nodes; /* it goes on to this many whatever the budget */
    int ply;
    int history[2][HISTORY_SIZE]; /* by side and move: how often it has refuted another */
};

/* A move at the root. Its score is the last one found, and only an upper bound unless it is best.
 */
struct root_move {
    move_t move;
    int score;
    int error; /* by which a blurred sight misjudges it */
};

struct root {
    int floor;
    size_t count;
    struct root_move at[GAME_MAX_MOVES]; /* the best first */
};

/* Swaps the best of the candidates from `first` on into that place. */
static void bring_forward(struct candidates *candidates, size_t first)
{
    size_t best = first;
    for (size_t i = first + 1; i < candidates->count; i++)
        if (candidates->at[i].priority > candidates->at[best].priority)
            best = i;
    struct candidate displaced = candidates->at[first];
    candidates->at[first] = candidates->at[best];
    candidates->at[best] = displaced;
}

void candidates_keep_best(struct candidates *candidates, size_t count)
{
    if (candidates->count <= count)
        return;
    for (size_t i = 0; i < count; i++)
        bring_forward(candidates, i);
    candidates->count = count;
    candidates->floor = -SCORE_MAX_ESTIMATE;
}

/* Models and the table count a win's distance from their position, and the search from the root. */
static int postponed(int score, int moves)
{
    if (score > SCORE_PROVEN)
        return score - moves;
    return score < -SCORE_PROVEN ? score + moves : score;
}

static bool stopped(const struct walk *walk)
{
    return walk->search->budget.spent && walk->nodes >= walk->sure_nodes;
}

static void list(const struct walk *walk, int depth, struct candidates *candidates)
{
    candidates->floor = -SCORE_WON;
    candidates->forced = false;
    candidates->count = 0;
    walk->model->list(walk->position, depth, candidates);
}

static int *history_of(struct walk *walk, move_t move)
{
    return &walk->history[walk->ply % 2][rng_mix((uint64_t)move) % HISTORY_SIZE];
}

static void prioritise(struct walk *walk, struct candidates *candidates, uint16_t hint)
{
    for (size_t i = 0; i < candidates->count; i++) {
        struct candidate *candidate = &candidates->at[i];
        if ((uint16_t)candidate->move == hint)
            candidate->priority = INT_MAX;
        else if (walk->model->uses_history && candidate->priority < PRIORITY_URGENT)
            candidate->priority += *history_of(walk, candidate->move);
    }
}

static int reduction(const struct walk *walk, const struct candidate *candidate, size_t index,
                     int depth)
{
    if (!walk->model->reduces || depth < 3 || index < 3 || candidate->priority >= PRIORITY_URGENT)
        return 0;
    return index >= 8 && depth >= 5 ? 2 : 1;
}

static int score_position(struct walk *walk, int depth, int alpha, int beta);

/* A move that is not the first is expected to fail, which a narrow search shows more cheaply. */
static int score_move(struct walk *walk, move_t move, int depth, int alpha, int beta, bool first,
                      int reduced_by)
{
    walk->model->play(walk->position, move);
    walk->ply++;
    int score = 0;
    if (!first)
        score = -score_position(walk, depth - reduced_by, -alpha - 1, -alpha);
    if (first || (score > alpha && (score < beta || reduced_by > 0)))
        score = -score_position(walk, depth, -beta, -alpha);
    walk->ply--;
    walk->model->undo(walk->position, move);
    return score;
}

/* Raises `best` by trying the moves, and leaves the move that raised it last in `hint`. */
static int try_moves(struct walk *walk, int depth, int alpha, int beta, int best, uint16_t *hint)
{
    struct candidates candidates;
    list(walk, depth, &candidates);
    prioritise(walk, &candidates, *hint);
    best = MAX(best, postponed(candidates.floor, walk->ply));
    for (size_t i = 0; i < candidates.count && best < beta && !stopped(walk); i++) {
        bring_forward(&candidates, i);
        const struct candidate *candidate = &candidates.at[i];
        int score = score_move(walk, candidate->move, depth - !candidates.forced, MAX(alpha, best),
                               beta, i == 0, reduction(walk, candidate, i, depth));
        if (score > MAX(alpha, best))
            *hint = (uint16_t)candidate->move;
        if (score >= beta && depth > 0 && walk->model->uses_history) {
            int *history = history_of(walk, candidate->move);
            *history = MIN(*history + depth * depth, MAX_HISTORY);
        }
        best = MAX(best, score);
    }
    return best;
}

static bool entry_decides(const struct table_entry *entry, int score, int depth, int alpha,
                          int beta)
{
    bool deep = entry->depth >= depth;
    if ((entry->bound & BOUND_LOWER) && score >= beta)
        return deep || score > SCORE_PROVEN;
    if ((entry->bound & BOUND_UPPER) && score <= alpha)
        return deep || score < -SCORE_PROVEN;
    return deep && entry->bound == BOUND_EXACT;
}

static int score_with_table(struct walk *walk, int depth, int alpha, int beta, int floor)
{
    struct table_entry entry = {.key = walk->model->key(walk->position) ^ walk->salt,
                                .move = NO_HINT};
    const struct table_entry *known = table_find(walk->table, entry.key);
    if (known) {
        int score = postponed(known->score, walk->ply);
        if (entry_decides(known, score, depth, alpha, beta))
            return score;
        entry.move = known->move;
    }
    int score = try_moves(walk, depth, alpha, beta, floor, &entry.move);
    entry.score = (int16_t)postponed(score, -walk->ply);
    entry.depth = (uint8_t)depth;
    entry.bound = score >= beta ? BOUND_LOWER : score <= alpha ? BOUND_UPPER : BOUND_EXACT;
    if (!stopped(walk))
        table_store(walk->table, entry);
    return score;
}

/* At most `alpha` if the true score is, at least `beta` if it is, and otherwise exact. */
static int score_position(struct walk *walk, int depth, int alpha, int beta)
{
    walk->nodes++;
    bool overdrawn = !budget_spend(&walk->search->budget, 1) && walk->nodes > SURE_NODES;
    int horizon = walk->search->sight.horizon;
    if ((overdrawn && depth <= 0) || (horizon > 0 && walk->ply >= horizon))
        depth = -ALPHABETA_MAX_DEPTH;
    struct range range = walk->model->judge(walk->position, depth);
    int floor = postponed(MAX(range.floor, -SCORE_WON), walk->ply);
    int ceiling = postponed(MIN(range.ceiling, SCORE_WON), walk->ply);
    if (floor >= beta || floor == ceiling)
        return floor;
    if (ceiling <= alpha)
        return ceiling;
    if (walk->ply == ALPHABETA_MAX_PLY) {
        walk->hit_max_ply = true;
        return 0;
    }
    beta = MIN(beta, ceiling);
    if (depth > 0)
        return score_with_table(walk, depth, alpha, beta, floor);
    uint16_t hint = NO_HINT;
    return try_moves(walk, depth, alpha, beta, floor, &hint);
}

/* Small errors are likelier than large ones. */
static int draw_error(const struct walk *walk)
{
    size_t most = (size_t)(walk->search->sight.blur * walk->model->clear_lead);
    if (most == 0)
        return 0;
    int error = (int)rng_below(&walk->search->rng, most + 1);
    return error - (int)rng_below(&walk->search->rng, most + 1);
}

static int misjudged(int score, int error)
{
    return abs(score) > SCORE_PROVEN ? score : score + error;
}

/* By priority, and at random among equals. */
static void list_root(struct walk *walk, struct root *root)
{
    struct candidates candidates;
    list(walk, ALPHABETA_ROOT, &candidates);
    for (size_t left = candidates.count; left > 1; left--) {
        size_t drawn = rng_below(&walk->search->rng, left);
        struct candidate candidate = candidates.at[drawn];
        candidates.at[drawn] = candidates.at[left - 1];
        candidates.at[left - 1] = candidate;
    }
    root->floor = candidates.floor;
    root->count = candidates.count;
    for (size_t i = 0; i < candidates.count; i++) {
        bring_forward(&candidates, i);
        root->at[i] = (struct root_move){.move = candidates.at[i].move};
    }
}

static void promote(struct root *root, size_t index)
{
    struct root_move best = root->at[index];
    memmove(root->at + 1, root->at, index * sizeof best);
    root->at[0] = best;
}

/* False if the budget ran out first; the moves are then still in a sound order. */
static bool search_root(struct walk *walk, struct root *root, int depth, int alpha, int beta)
{
    for (size_t i = 0; i < root->count && alpha < beta; i++) {
        int error = root->at[i].error, to_beat = misjudged(alpha, -error);
        int score = score_move(walk, root->at[i].move, depth - 1, to_beat, beta, i == 0, 0);
        score = misjudged(score, error);
        if (stopped(walk))
            return false;
        root->at[i].score = score;
        if (score > alpha) {
            alpha = score;
            promote(root, i);
        }
    }
    return true;
}

static bool is_lost(const struct root_move *move)
{
    return move->score < -SCORE_PROVEN;
}

static size_t count_playable(const struct root *root)
{
    size_t playable = 0;
    for (size_t i = 0; i < root->count; i++)
        playable += !is_lost(&root->at[i]);
    return playable;
}

static struct analysis conclude(const struct root *root)
{
    for (size_t i = 0; i < root->count; i++)
        if (!is_lost(&root->at[i]))
            return (struct analysis){
                .best = root->at[i].move,
                .proof = root->at[i].score > SCORE_PROVEN ? PROOF_WIN : PROOF_NONE,
            };
    return (struct analysis){
        .best = root->at[0].move,
        .proof = root->floor < -SCORE_PROVEN ? PROOF_LOSS : PROOF_NONE,
    };
}

static struct walk walk_begin(struct search *search, const struct search_model *model,
                              void *position)
{
    return (struct walk){
        .search = search,
        .model = model,
        .position = position,
        .table = search_table(search),
        .salt = rng_next(&search->rng),
    };
}

static double chances_of(const struct search_model *model, int score)
{
    return 1 / (1 + exp(-(double)score / model->clear_lead));
}

struct analysis alphabeta_deepen(struct search *search, const struct search_model *model,
                                 void *position, int max_depth)
{
    struct walk walk = walk_begin(search, model, position);
    struct root root;
    list_root(&walk, &root);
    if (root.count == 0)
        return (struct analysis){0};
    for (size_t i = 0; i < root.count; i++)
        root.at[i].error = draw_error(&walk);
    bool complete = root.floor < -SCORE_PROVEN;
    size_t no_choice = complete && search->purpose == PURPOSE_MOVE ? 1 : 0;
    if (search->sight.depth > 0)
        max_depth = MIN(max_depth, search->sight.depth);
    int sure_depth = MIN(SURE_DEPTH, max_depth), score = 0, earlier_score = 0;
    for (int depth = sure_depth; depth <= max_depth; depth++) {
        if (count_playable(&root) <= no_choice || root.at[0].score > SCORE_PROVEN)
            break;
        walk.sure_nodes = depth == sure_depth ? UINT64_MAX : 0;
        if (!search_root(&walk, &root, depth, -SCORE_INFINITE, SCORE_INFINITE))
            break;
        earlier_score = depth == sure_depth ? root.at[0].score : score;
        score = root.at[0].score;
    }
    struct analysis analysis = conclude(&root);
    /* Whoever moves last looks better, so two depths are fairer than one. */
    analysis.chances = chances_of(model, (score + earlier_score) / 2);
    return analysis;
}

static move_t refine(struct walk *walk, struct root *root)
{
    uint64_t limit = budget_narrow(&walk->search->budget, REFINING_NODES);
    move_t best = root->at[0].move;
    if (search_root(walk, root, TO_THE_END, -SCORE_INFINITE, SCORE_INFINITE) && !walk->hit_max_ply)
        best = root->at[0].move;
    budget_restore(&walk->search->budget, limit);
    return best;
}

struct analysis alphabeta_solve(struct search *search, const struct search_model *model,
                                void *position)
{
    struct walk walk = walk_begin(search, model, position);
    walk.sure_nodes = SURE_SOLVING_NODES;
    struct root root;
    list_root(&walk, &root);
    if (root.count == 0 || !search_root(&walk, &root, TO_THE_END, -1, 1) || walk.hit_max_ply)
        return (struct analysis){0};
    int score = root.at[0].score;
    if (score == 0)
        return (struct analysis){.best = root.at[0].move, .proof = PROOF_DRAW};
    return (struct analysis){
        .best = refine(&walk, &root),
        .proof = score > 0 ? PROOF_WIN : PROOF_LOSS,
    };
}
