#include "bots/search.h"

#include "base/alloc.h"
#include "games/play.h"

struct workspace {
    struct table table;
};

struct workspace *workspace_new(void)
{
    return alloc_zeroed(1, sizeof(struct workspace));
}

void workspace_free(struct workspace *workspace)
{
    if (workspace)
        table_free(&workspace->table);
    free(workspace);
}

struct search search_begin(const struct variant *variant, enum purpose purpose, uint64_t seed,
                           const struct effort *effort)
{
    return (struct search){
        .variant = variant,
        .purpose = purpose,
        .rng = {seed},
        .budget = budget_begin(effort),
    };
}

struct table *search_table(struct search *search)
{
    if (!search->table) {
        search->table = &search->budget.effort->workspace->table;
        table_forget(search->table);
    }
    return search->table;
}

move_t search_random_move(struct search *search, const void *state)
{
    struct move_list moves;
    play_legal(search->variant->game, state, &moves);
    return moves.at[rng_below(&search->rng, moves.count)];
}

void search_shuffled_moves(struct search *search, const void *state, struct move_list *moves)
{
    play_legal(search->variant->game, state, moves);
    assert(moves->count > 0);
    for (size_t left = moves->count; left > 1; left--) {
        size_t drawn = rng_below(&search->rng, left);
        move_t move = moves->at[drawn];
        moves->at[drawn] = moves->at[left - 1];
        moves->at[left - 1] = move;
    }
}

enum proof proof_of_end(const struct game *game, const void *state, int side)
{
    if (game->actor(state) != SIDE_NONE)
        return PROOF_NONE;
    struct outcome outcome = {0};
    game->outcome(state, &outcome);
    if (outcome_is_draw(&outcome))
        return PROOF_DRAW;
    return outcome.place[side] == 1 ? PROOF_WIN : PROOF_LOSS;
}
