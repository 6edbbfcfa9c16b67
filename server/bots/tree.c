#include "bots/tree.h"

#include <math.h>

#include "base/alloc.h"
#include "bots/turn_end.h"
#include "games/play.h"

enum {
    FIRST_NODES = 4 * GAME_MAX_MOVES,
    MAX_NODES = 256 * 1024,
    MAX_DEPTH = 128,
    PLAYOUT_STEPS_TO_EVALUATE = 24,
    MAX_PLAYOUT_STEPS = 2000,
    MIN_DESCENTS = 32,         /* whatever the budget */
    MIN_DESCENTS_BY_DEPTH = 8, /* in their place, for each move of a limited sight */
    /* More than this seldom changes the choice, and keeps the players waiting. */
    MAX_DESCENTS_PER_MOVE = 20000,
    MAX_DESCENTS_FOR_PROOF = 1000000,
    ROOT = 0,
    NO_NODE = 0, /* the root is nobody's child */
};

static const double EXPLORATION = 0.6;

/* A move, and the position after it. */
struct node {
    move_t move;
    uint32_t first_child, sibling;
    uint32_t visits;
    uint32_t offers; /* how often the move was legal, which varies with the deal */
    float reward;    /* the sum over visits, for `mover` */
    int8_t mover;
    bool sampled;     /* its children leave out some numbers of an amount */
    uint8_t proof;    /* for `mover` */
    uint8_t distance; /* from the end of the round, once proven */
};

struct tree {
    struct search *search;
    const struct game *game;
    size_t sides;
    bool proves;
    void *state; /* of the descent under way */
    struct node *nodes;
    size_t count, cap;
};

struct rewards {
    double of[GAME_MAX_SIDES];
};

static bool make_room(struct tree *tree)
{
    if (tree->count + GAME_MAX_MOVES <= tree->cap)
        return true;
    if (tree->cap == MAX_NODES)
        return false;
    tree->cap *= 2;
    tree->nodes = alloc_resize(tree->nodes, tree->cap, sizeof *tree->nodes);
    return true;
}

static uint32_t add_child(struct tree *tree, uint32_t parent, int mover, move_t move)
{
    uint32_t child = (uint32_t)tree->count++;
    tree->nodes[child] = (struct node){
        .move = move,
        .mover = (int8_t)mover,
        .sibling = tree->nodes[parent].first_child,
    };
    tree->nodes[parent].first_child = child;
    return child;
}

static uint32_t child_for(struct tree *tree, uint32_t parent, int mover, move_t move)
{
    for (uint32_t at = tree->nodes[parent].first_child; at; at = tree->nodes[at].sibling)
        if (tree->nodes[at].move == move && tree->nodes[at].mover == mover)
            return at;
    return add_child(tree, parent, mover, move);
}

static bool has_unlisted_moves(const struct game *game, const void *state,
                               const struct move_list *listed)
{
    struct amount_list amounts;
    play_amounts(game, state, &amounts);
    for (const struct amount *amount = amounts.at; amount < amounts.at + amounts.count; amount++) {
        int samples = 0;
        for (size_t i = 0; i < listed->count; i++)
            samples += amount_has_move(*amount, listed->at[i]);
        if (samples <= amount->max - amount->min)
            return true;
    }
    return false;
}

/* The children that `mover` can choose from in this descent. Returns how many. */
static size_t list_children(struct tree *tree, uint32_t parent, int mover, uint32_t children[])
{
    bool deals_differ = tree->game->resample && parent != ROOT;
    size_t count = 0;
    if (tree->nodes[parent].first_child && !deals_differ) {
        for (uint32_t at = tree->nodes[parent].first_child; at; at = tree->nodes[at].sibling)
            children[count++] = at;
        return count;
    }
    struct move_list moves;
    search_shuffled_moves(tree->search, tree->state, &moves);
    tree->nodes[parent].sampled =
        tree->proves && has_unlisted_moves(tree->game, tree->state, &moves);
    for (; count < moves.count; count++)
        children[count] = deals_differ ? child_for(tree, parent, mover, moves.at[count])
                                       : add_child(tree, parent, mover, moves.at[count]);
    return count;
}

static double promise(const struct node *node)
{
    if (node->proof == PROOF_LOSS)
        return -1;
    if (node->visits == 0 || node->proof == PROOF_WIN)
        return HUGE_VAL;
    double mean = (double)node->reward / node->visits;
    return mean + EXPLORATION * sqrt(log(node->offers) / node->visits);
}

static uint32_t select_child(struct tree *tree, uint32_t parent, int mover)
{
    if (mover == SIDE_CHANCE) {
        move_t result = play_chance(tree->game, tree->state, rng_next(&tree->search->rng));
        return child_for(tree, parent, mover, result);
    }
    uint32_t children[GAME_MAX_MOVES];
    size_t count = list_children(tree, parent, mover, children);
    budget_spend(&tree->search->budget, 1 + count / 16);
    uint32_t best = NO_NODE;
    double most = -HUGE_VAL;
    for (size_t i = 0; i < count; i++) {
        struct node *child = &tree->nodes[children[i]];
        child->offers++;
        double value = promise(child);
        if (value > most) {
            most = value;
            best = children[i];
        }
    }
    return best;
}

static struct rewards rewards_now(const struct tree *tree)
{
    const struct game *game = tree->game;
    bool over = game->actor(tree->state) == SIDE_NONE;
    struct outcome outcome = {0};
    if (over)
        game->outcome(tree->state, &outcome);
    struct rewards rewards = {0};
    for (size_t side = 0; side < tree->sides; side++) {
        if (!outcome_is_draw(&outcome))
            rewards.of[side] = outcome.place[side] == 1;
        else if (!over && game->evaluate)
            rewards.of[side] = game->evaluate(tree->state, (int)side);
        else
            rewards.of[side] = 1.0 / (double)tree->sides;
    }
    return rewards;
}

static struct rewards play_out(struct tree *tree)
{
    const struct game *game = tree->game;
    struct rng *rng = &tree->search->rng;
    size_t most = game->evaluate ? PLAYOUT_STEPS_TO_EVALUATE : MAX_PLAYOUT_STEPS;
    size_t steps = 0;
    for (int actor; steps < most && (actor = game->actor(tree->state)) != SIDE_NONE; steps++) {
        if (actor == SIDE_CHANCE) {
            game->apply(tree->state, play_chance(game, tree->state, rng_next(rng)));
            continue;
        }
        struct move_list moves;
        play_legal(game, tree->state, &moves);
        game->apply(tree->state, moves.at[rng_below(rng, moves.count)]);
    }
    budget_spend(&tree->search->budget, 1 + steps);
    return rewards_now(tree);
}

static struct rewards rewards_proven(const struct node *node)
{
    double own = node->proof == PROOF_WIN ? 1 : node->proof == PROOF_DRAW ? 0.5 : 0;
    struct rewards rewards = {0};
    rewards.of[node->mover] = own;
    rewards.of[1 - node->mover] = 1 - own;
    return rewards;
}

/* Quick wins, then the most visited of the open moves and draws, then slow losses. */
static int64_t rank(const struct node *node)
{
    if (node->proof == PROOF_WIN)
        return INT64_MAX - node->distance;
    if (node->proof == PROOF_LOSS)
        return INT64_MIN + node->distance;
    return node->visits;
}

/* The best move from a node, and what all of its moves together prove for the side that chooses. */
static const struct node *best_child(const struct tree *tree, uint32_t parent, enum proof *proof)
{
    const struct node *best = &tree->nodes[tree->nodes[parent].first_child];
    bool all_proven = !tree->nodes[parent].sampled;
    for (uint32_t at = tree->nodes[parent].first_child; at; at = tree->nodes[at].sibling) {
        all_proven = all_proven && tree->nodes[at].proof != PROOF_NONE;
        if (rank(&tree->nodes[at]) > rank(best))
            best = &tree->nodes[at];
    }
    *proof = all_proven || best->proof == PROOF_WIN ? best->proof : PROOF_NONE;
    return best;
}

static void prove_from_children(struct tree *tree, uint32_t parent)
{
    struct node *node = &tree->nodes[parent];
    enum proof proof;
    const struct node *best = best_child(tree, parent, &proof);
    if (proof == PROOF_NONE || node->mover == SIDE_CHANCE)
        return;
    node->proof = (uint8_t)(best->mover == node->mover ? proof : proof_reversed(proof));
    node->distance = (uint8_t)(best->distance + 1);
}

static void back_up(struct tree *tree, const uint32_t path[], size_t depth,
                    const struct rewards *rewards)
{
    for (; depth > 0; depth--) {
        struct node *node = &tree->nodes[path[depth]];
        node->visits++;
        if (node->mover != SIDE_CHANCE)
            node->reward += (float)rewards->of[node->mover];
        if (node->proof != PROOF_NONE)
            prove_from_children(tree, path[depth - 1]);
    }
}

static void set_up(struct tree *tree, const void *state)
{
    memcpy(tree->state, state, tree->game->state_size);
    if (tree->game->resample)
        tree->game->resample(tree->state, tree->nodes[ROOT].mover, &tree->search->rng);
}

static void descend(struct tree *tree)
{
    const struct game *game = tree->game;
    uint32_t path[MAX_DEPTH + 1] = {ROOT};
    size_t depth = 0;
    while (depth < MAX_DEPTH && game->actor(tree->state) != SIDE_NONE && make_room(tree)) {
        uint32_t child = select_child(tree, path[depth], game->actor(tree->state));
        path[++depth] = child;
        struct node *node = &tree->nodes[child];
        game->apply(tree->state, node->move);
        if (tree->proves && node->proof == PROOF_NONE && node->mover != SIDE_CHANCE)
            node->proof = (uint8_t)proof_of_end(game, tree->state, node->mover);
        if (node->visits == 0 || node->proof != PROOF_NONE)
            break;
    }
    const struct node *leaf = &tree->nodes[path[depth]];
    struct rewards rewards = leaf->proof != PROOF_NONE ? rewards_proven(leaf) : play_out(tree);
    back_up(tree, path, depth, &rewards);
}

/* Whether the opponent, to move in `state`, can win within its turn. */
static bool opponent_wins(const struct tree *tree, const void *state, int side)
{
    const struct game *game = tree->game;
    if (game->actor(state) != 1 - side)
        return false;
    struct move_list replies;
    play_legal(game, state, &replies);
    struct turn_end loss = turn_end_seek(game, side, PROOF_LOSS);
    for (size_t i = 0; i < replies.count; i++) {
        game->apply(memcpy(tree->state, state, game->state_size), replies.at[i]);
        if (turn_end_is_in_reach(&loss, tree->state, 1 - side))
            return true;
    }
    return false;
}

/* Looks two moves ahead whatever the budget. Returns how many moves do not lose by then. */
static size_t prove_at_a_glance(struct tree *tree, const void *state)
{
    const struct game *game = tree->game;
    void *next = alloc_zeroed(1, game->state_size);
    size_t playable = 0;
    for (uint32_t at = tree->nodes[ROOT].first_child; at; at = tree->nodes[at].sibling) {
        struct node *node = &tree->nodes[at];
        game->apply(memcpy(next, state, game->state_size), node->move);
        node->proof = (uint8_t)proof_of_end(game, next, node->mover);
        if (opponent_wins(tree, next, node->mover)) {
            node->proof = PROOF_LOSS;
            node->distance = 1;
        }
        playable += node->proof != PROOF_LOSS;
    }
    free(next);
    prove_from_children(tree, ROOT);
    return playable;
}

static void grow(struct tree *tree, const void *state)
{
    uint32_t children[GAME_MAX_MOVES];
    size_t playable = list_children(tree, ROOT, tree->nodes[ROOT].mover, children);
    if (tree->proves)
        playable = prove_at_a_glance(tree, state);
    if (playable == 1 && tree->search->purpose == PURPOSE_MOVE)
        return;
    bool wants_proof = tree->proves && tree->search->purpose != PURPOSE_MOVE;
    size_t most = wants_proof ? MAX_DESCENTS_FOR_PROOF : MAX_DESCENTS_PER_MOVE * playable;
    size_t depth = (size_t)tree->search->sight.depth;
    size_t least = depth > 0 ? depth * MIN_DESCENTS_BY_DEPTH : MIN_DESCENTS;
    for (size_t descents = 0; descents < most; descents++) {
        if (tree->nodes[ROOT].proof != PROOF_NONE ||
            (tree->search->budget.spent && descents >= least))
            return;
        set_up(tree, state);
        descend(tree);
    }
}

struct analysis tree_search(struct search *search, const void *state)
{
    const struct game *game = search->variant->game;
    size_t sides = variant_side_count(search->variant);
    struct tree tree = {
        .search = search,
        .game = game,
        .sides = sides,
        .proves = sides == 2 && !game->resample,
        .state = alloc_copy(state, game->state_size),
        .nodes = alloc_resize(NULL, FIRST_NODES, sizeof(struct node)),
        .count = 1,
        .cap = FIRST_NODES,
    };
    tree.nodes[ROOT] = (struct node){.mover = (int8_t)game->actor(state)};
    grow(&tree, state);
    struct analysis analysis;
    const struct node *best = best_child(&tree, ROOT, &analysis.proof);
    analysis.best = best->move;
    analysis.chances = best->visits > 0 ? (double)best->reward / best->visits : 1.0 / (double)sides;
    free(tree.nodes);
    free(tree.state);
    return analysis;
}
