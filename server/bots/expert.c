#include "bots/expert.h"

#include "base/alloc.h"
#include "bots/landlord/policy.h"
#include "bots/specialists.h"
#include "bots/tree.h"
#include "bots/turn_end.h"
#include "games/chess/chess.h"
#include "games/draughts/draughts.h"
#include "games/landlord/landlord.h"
#include "games/mnk.h"
#include "games/order_chaos.h"
#include "games/sea_battle/sea_battle.h"

static const struct {
    const struct game *game;
    struct analysis (*search)(struct search *search, const void *state);
} specialists[] = {
    {&tictactoe_game, mnk_search},         {&gomoku_game, mnk_search},
    {&connect4_game, connect4_search},     {&order_chaos_game, order_chaos_search},
    {&chess_game, chess_search},           {&draughts_game, draughts_search},
    {&sea_battle_game, sea_battle_search}, {&landlord_game, landlord_search},
};

static bool find_win(const struct game *game, const void *state, const struct move_list *moves,
                     move_t *win)
{
    void *next = alloc_zeroed(1, game->state_size);
    struct turn_end end = turn_end_seek(game, game->actor(state), PROOF_WIN);
    bool found = false;
    for (size_t i = 0; i < moves->count && !found; i++) {
        *win = moves->at[i];
        game->apply(memcpy(next, state, game->state_size), *win);
        found = turn_end_is_in_reach(&end, next, end.side);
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
    for (size_t i = 0; i < COUNT_OF(specialists); i++)
        if (specialists[i].game == game)
            return specialists[i].search(search, state);
    return tree_search(search, state);
}
