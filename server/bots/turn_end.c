#include "bots/turn_end.h"

#include "base/alloc.h"
#include "games/play.h"

/* Moves ahead. It bounds the stack where a turn can go on and on. */
enum { MAX_DEPTH = 16 };

struct turn_end turn_end_seek(const struct game *game, int side, enum proof proof)
{
    return (struct turn_end){game, side, proof, TURN_END_ALLOWANCE};
}

static bool is_in_reach(struct turn_end *end, const void *state, int mover, int depth)
{
    const struct game *game = end->game;
    if (play_turn_in_progress(game, state) != mover)
        return proof_of_end(game, state, end->side) == end->proof;
    if (game->actor(state) != mover || depth == MAX_DEPTH || end->allowance == 0)
        return false;
    struct move_list moves;
    play_legal(game, state, &moves);
    void *next = alloc_zeroed(1, game->state_size);
    bool found = false;
    for (size_t i = 0; i < moves.count && end->allowance > 0 && !found; i++) {
        end->allowance--;
        game->apply(memcpy(next, state, game->state_size), moves.at[i]);
        found = is_in_reach(end, next, mover, depth + 1);
    }
    free(next);
    return found;
}

bool turn_end_is_in_reach(struct turn_end *end, const void *after, int mover)
{
    return is_in_reach(end, after, mover, 0);
}
