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
#include "games/play.h"
#include "games/sea_battle/sea_battle.h"

typedef struct analysis search_fn(struct search *search, const void *state);

static struct analysis pick_at_random(struct search *search, const void *state)
{
    return (struct analysis){.best = search_random_move(search, state)};
}

static const struct specialist {
    const struct game *game;
    search_fn *search;
    search_fn *estimate; /* NULL where the game is played by rules of thumb */
    search_fn *impulse;  /* there, what a hasty move is */
} specialists[] = {
    {&tictactoe_game, mnk_search, .estimate = mnk_estimate},
    {&gomoku_game, mnk_search, .estimate = mnk_estimate},
    {&connect4_game, connect4_search, .estimate = connect4_estimate},
    {&order_chaos_game, order_chaos_search, .estimate = order_chaos_search},
    {&chess_game, chess_search, .estimate = chess_search},
    {&draughts_game, draughts_search, .estimate = draughts_search},
    {&sea_battle_game, sea_battle_search, .impulse = pick_at_random},
    {&landlord_game, landlord_search, .impulse = landlord_impulse},
};

static struct specialist specialist_in(const struct game *game)
{
    for (size_t i = 0; i < COUNT_OF(specialists); i++)
        if (specialists[i].game == game)
            return specialists[i];
    return (struct specialist){game, tree_search, .estimate = tree_search};
}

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

static struct analysis think_unless_obvious(search_fn *think, struct search *search,
                                            const void *state)
{
    const struct game *game = search->variant->game;
    struct move_list moves;
    search_shuffled_moves(search, state, &moves);
    move_t win;
    if (find_win(game, state, &moves, &win))
        return (struct analysis){.best = win, .proof = game->resample ? PROOF_NONE : PROOF_WIN};
    if (moves.count == 1 && search->purpose == PURPOSE_MOVE)
        return (struct analysis){.best = moves.at[0]};
    return think(search, state);
}

struct analysis expert_search(struct search *search, const void *state)
{
    return think_unless_obvious(specialist_in(search->variant->game).search, search, state);
}

struct analysis expert_estimate(struct search *search, const void *state)
{
    struct specialist specialist = specialist_in(search->variant->game);
    search_fn *think = specialist.estimate;
    if (!think) {
        bool is_hasty = rng_below(&search->rng, 100) < search->sight.haste_percent;
        think = is_hasty ? specialist.impulse : specialist.search;
    }
    return think_unless_obvious(think, search, state);
}
