#include "bots/review.h"

#include <math.h>

#include "base/alloc.h"
#include "base/vec.h"
#include "bots/expert.h"
#include "games/transcript.h"

enum {
    /* Enough to see a short win, so that one hard position does not hide the blunders before it. */
    GLANCE_NODES = 2000,
    GLANCE_PERCENT = 1,
    /* For the estimates of all positions, and as much again for a second look at some. */
    ESTIMATING_NODES = 600000,
    ESTIMATING_PERCENT = 20,
    MAX_NODES_FOR_ONE = 60000,
    MISTAKEN_CHANCES = 15, /* the points that a move must lose to be an estimated mistake */
};

struct position {
    void *state;
    int side;      /* to move; once the round is over, the first */
    move_t played; /* unless it is the last */
    struct analysis analysis;
};

static void add_position(struct vec *positions, const struct replay *replay)
{
    const struct game *game = replay->variant->game;
    struct position position = {
        .state = alloc_copy(replay->state, game->state_size),
        .side = MAX(game->actor(replay->state), 0),
        .played = replay->step.move,
    };
    position.analysis.proof = proof_of_end(game, position.state, position.side);
    vec_push(positions, alloc_copy(&position, sizeof position));
}

static struct vec read_positions(const struct variant *variant, const char *transcript)
{
    struct vec positions = {0};
    struct replay replay = replay_begin(variant, transcript);
    while (replay_next(&replay) && replay.step.kind == STEP_MOVE)
        add_position(&positions, &replay);
    add_position(&positions, &replay);
    replay_end(&replay);
    return positions;
}

static struct standing standing_of(const struct position *position, int side)
{
    static const int proven[] = {[PROOF_LOSS] = 0, [PROOF_DRAW] = 50, [PROOF_WIN] = 100};
    enum proof proof = position->analysis.proof;
    int estimated = (int)lround(100 * position->analysis.chances);
    int chances = proof != PROOF_NONE ? proven[proof] : MAX(1, MIN(estimated, 99));
    return side == position->side ? (struct standing){proof, chances}
                                  : (struct standing){proof_reversed(proof), 100 - chances};
}

/* The move from a position that is not the last, whether or not it was a mistake. */
static struct mistake weigh_move(const struct vec *positions, size_t at)
{
    const struct position *position = positions->items[at];
    return (struct mistake){
        .at = at,
        .side = position->side,
        .better = position->analysis.best,
        .before = standing_of(position, position->side),
        .after = standing_of(positions->items[at + 1], position->side),
    };
}

static int cost_of(const struct mistake *move)
{
    return move->before.chances - move->after.chances;
}

static bool is_proven(const struct mistake *move)
{
    return move->before.proof != PROOF_NONE && move->after.proof != PROOF_NONE;
}

/* Allowing a forced loss is worth telling of even where things stood badly. */
static bool looks_mistaken(const struct mistake *move)
{
    return cost_of(move) >= (move->after.proof == PROOF_LOSS ? 1 : MISTAKEN_CHANCES);
}

static bool prove(struct search *search, const struct vec *positions, size_t at, uint64_t nodes)
{
    struct position *position = positions->items[at];
    if (position->analysis.proof != PROOF_NONE)
        return true;
    if (at + 1 < positions->count && weigh_move(positions, at).after.proof == PROOF_WIN) {
        position->analysis = (struct analysis){.best = position->played, .proof = PROOF_WIN};
    } else if (!search->budget.spent) {
        uint64_t limit = budget_narrow(&search->budget, nodes);
        struct analysis analysis = expert_search(search, position->state);
        budget_restore(&search->budget, limit);
        if (analysis.proof != PROOF_NONE)
            position->analysis = analysis;
    }
    return position->analysis.proof != PROOF_NONE;
}

/* Out of time it looks only at the reply, so that even the longest round is soon done with. */
static void estimate(struct search *search, struct position *position, uint64_t nodes)
{
    if (position->analysis.proof != PROOF_NONE)
        return;
    search->sight = (struct sight){.depth = search->budget.expired ? 1 : 0,
                                   .horizon = search->budget.expired ? 3 : 0};
    uint64_t limit = budget_narrow(&search->budget, MIN(nodes, MAX_NODES_FOR_ONE));
    position->analysis = expert_estimate(search, position->state);
    budget_restore(&search->budget, limit);
    search->sight = (struct sight){0};
}

/* Estimates every position, and looks harder on both sides of what then seems a mistake. */
static void estimate_all(struct search *search, const struct vec *positions)
{
    uint64_t nodes = budget_share(&search->budget, ESTIMATING_PERCENT, ESTIMATING_NODES);
    for (size_t at = positions->count; at-- > 0;)
        estimate(search, positions->items[at], nodes / positions->count);

    uint64_t end = search->budget.used + nodes;
    for (size_t at = positions->count - 1; at-- > 0 && search->budget.used < end;) {
        struct mistake move = weigh_move(positions, at);
        if (!looks_mistaken(&move) || search->budget.spent)
            continue;
        estimate(search, positions->items[at], nodes / REVIEW_MAX_MISTAKES);
        estimate(search, positions->items[at + 1], nodes / REVIEW_MAX_MISTAKES);
    }
}

/* A position is worth at least what the move that was played turned out to be. */
static void use_hindsight(const struct vec *positions)
{
    for (size_t at = positions->count - 1; at-- > 0;) {
        struct position *position = positions->items[at];
        struct mistake move = weigh_move(positions, at);
        if (move.before.proof == PROOF_NONE && cost_of(&move) < 0)
            position->analysis =
                (struct analysis){.best = position->played, .chances = move.after.chances / 100.0};
    }
}

static void drop(struct mistake_list *list, size_t index)
{
    memmove(list->at + index, list->at + index + 1, (--list->count - index) * sizeof *list->at);
}

static void add_to_last(struct mistake_list *list, const struct mistake *mistake)
{
    if (list->count == REVIEW_MAX_MISTAKES)
        drop(list, 0);
    list->at[list->count++] = *mistake;
}

static void add_to_worst(struct mistake_list *list, const struct mistake *mistake)
{
    if (list->count == REVIEW_MAX_MISTAKES) {
        size_t least = 0;
        for (size_t i = 1; i < list->count; i++)
            if (cost_of(&list->at[i]) < cost_of(&list->at[least]))
                least = i;
        if (cost_of(mistake) <= cost_of(&list->at[least]))
            return;
        drop(list, least);
    }
    list->at[list->count++] = *mistake;
}

static void note_mistakes(const struct vec *positions, struct review *review)
{
    for (size_t at = 0; at + 1 < positions->count; at++) {
        const struct position *position = positions->items[at];
        struct mistake move = weigh_move(positions, at);
        if (!looks_mistaken(&move) || move.better == position->played)
            continue;
        if (is_proven(&move))
            add_to_last(&review->proven, &move);
        else
            add_to_worst(&review->estimated, &move);
    }
}

struct review review_round(const struct variant *variant, const char *transcript,
                           const struct effort *effort)
{
    struct vec positions = read_positions(variant, transcript);
    struct search search = search_begin(variant, PURPOSE_PROOF, 0, effort);
    uint64_t glance = budget_share(&search.budget, GLANCE_PERCENT, GLANCE_NODES);
    for (size_t at = positions.count; at-- > 0;)
        prove(&search, &positions, at, glance);
    estimate_all(&search, &positions);

    struct review review = {
        .proven_from = positions.count,
        .positions = positions.count,
        .chances = alloc_zeroed(positions.count, sizeof *review.chances),
    };
    while (review.proven_from > 0 && prove(&search, &positions, review.proven_from - 1, UINT64_MAX))
        review.proven_from--;
    use_hindsight(&positions);
    note_mistakes(&positions, &review);

    for (size_t at = 0; at < positions.count; at++) {
        struct position *position = positions.items[at];
        review.chances[at] = standing_of(position, 0).chances;
        free(position->state);
    }
    vec_free_items(&positions);
    return review;
}

void review_free(struct review *review)
{
    free(review->chances);
}
