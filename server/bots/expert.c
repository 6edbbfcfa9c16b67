#include "bots/expert.h"

#include "base/alloc.h"
#include "bots/tree.h"

static bool find_win(const struct game *game, const void *state, const struct move_list *moves,
                     move_t *win)
{
    void *next = alloc_zeroed(1, game->state_size);
    bool found = false;
    for (size_t i = 0; i < moves->count && !found; i++) {
        *win = moves->at[i];
        game->apply(memcpy(next, state, game->state_size), *win);
        found = proof_of_end(game, next, game->actor(state)) == PROOF_WIN;
    }
    free(next);
    return found;
}

struct analysis expert_search(struct search *search, const void *state)
{
    const struct game *game = search->variant->game;
    struct move_list moves;
    search_shuffled_moves(search, state, &moves);
    move_t win;
    if (find_win(game, state, &moves, &win))
        return (struct analysis){.best = win, .proof = game->resample ? PROOF_NONE : PROOF_WIN};
    if (moves.count == 1 && search->purpose == PURPOSE_MOVE)
        return (struct analysis){.best = moves.at[0]};
    return tree_search(search, state);
}
