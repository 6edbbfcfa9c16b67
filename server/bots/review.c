#include "bots/review.h"

#include "base/alloc.h"
#include "base/text.h"
#include "base/vec.h"
#include "bots/expert.h"
#include "games/transcript.h"

/* Enough to see a short win, so that one hard position does not hide the blunders before it. */
enum { GLANCE_NODES = 2000, GLANCE_PERCENT = 1 };

struct position {
    void *state;
    int side;         /* to move; once the round is over, the first */
    struct step step; /* taken from it, unless it is the last */
    struct analysis analysis;
};

static void add_position(struct vec *positions, const struct replay *replay)
{
    const struct game *game = replay->variant->game;
    struct position position = {
        .state = alloc_copy(replay->state, game->state_size),
        .side = MAX(game->actor(replay->state), 0),
        .step = replay->step,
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

/* What is proven, for the side that moved, after the move from that position. */
static enum proof proof_after(const struct vec *positions, size_t at)
{
    if (at + 1 == positions->count)
        return PROOF_NONE;
    const struct position *before = positions->items[at], *after = positions->items[at + 1];
    enum proof proof = after->analysis.proof;
    return after->side == before->side ? proof : proof_reversed(proof);
}

static bool prove(struct search *search, const struct vec *positions, size_t at, uint64_t nodes)
{
    struct position *position = positions->items[at];
    if (position->analysis.proof != PROOF_NONE)
        return true;
    if (proof_after(positions, at) == PROOF_WIN) {
        position->analysis = (struct analysis){.best = position->step.move, .proof = PROOF_WIN};
    } else if (!search->budget.spent) {
        uint64_t limit = budget_narrow(&search->budget, nodes);
        position->analysis = expert_search(search, position->state);
        budget_restore(&search->budget, limit);
    }
    return position->analysis.proof != PROOF_NONE;
}

static void note_mistake(const struct game *game, const struct vec *positions, size_t at,
                         struct review *review)
{
    const struct position *position = positions->items[at];
    struct mistake mistake = {
        .at = at,
        .side = position->side,
        .before = position->analysis.proof,
        .after = proof_after(positions, at),
    };
    if (mistake.after == PROOF_NONE || mistake.after >= mistake.before)
        return;
    text_copy(mistake.played, sizeof mistake.played, position->step.text);
    game->move_text(position->state, position->analysis.best, mistake.better);
    if (review->count == REVIEW_MAX_MISTAKES)
        memmove(review->mistakes, review->mistakes + 1, --review->count * sizeof mistake);
    review->mistakes[review->count++] = mistake;
}

void review_round(const struct variant *variant, const char *transcript,
                  const struct effort *effort, struct review *review)
{
    struct vec positions = read_positions(variant, transcript);
    struct search search = search_begin(variant, PURPOSE_PROOF, 0, effort);
    uint64_t glance = budget_share(&search.budget, GLANCE_PERCENT, GLANCE_NODES);
    for (size_t at = positions.count; at-- > 0;)
        prove(&search, &positions, at, glance);

    *review = (struct review){.proven_from = positions.count};
    while (review->proven_from > 0 &&
           prove(&search, &positions, review->proven_from - 1, UINT64_MAX))
        review->proven_from--;

    for (size_t at = 0; at < positions.count; at++)
        note_mistake(variant->game, &positions, at, review);
    for (size_t at = 0; at < positions.count; at++)
        free(((struct position *)positions.items[at])->state);
    vec_free_items(&positions);
}
