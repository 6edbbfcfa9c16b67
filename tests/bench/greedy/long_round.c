/* Knights wander in their own half, and a pawn steps before fifty moves are up. */
#include "tests/bench/greedy/long_round.h"

#include "base/alloc.h"
#include "games/play.h"
#include "tests/bench/greedy/part.h"
#include "tests/support/test.h"
#include "tests/support/variants.h"

enum { PAWN_EVERY = 97, FILES = 8, MAX_TRIES = 10000 };

struct walk {
    const struct game *game;
    void *state;
    struct rng rng;
    int pawn_steps[2][FILES];
};

/* Of a move such as "e2 e4", with ranks counted from 0 at the mover's own end. */
static bool suits(const struct walk *walk, int side, const char *move, bool by_pawn)
{
    int from = side ? '8' - move[1] : move[1] - '1', to = side ? '8' - move[4] : move[4] - '1';
    int across = move[3] - move[0];
    if (to >= FILES / 2)
        return false;
    if (by_pawn)
        return across == 0 && to == from + 1 && from == 1 + walk->pawn_steps[side][move[0] - 'a'];
    return abs(across * (to - from)) == 2;
}

static bool apply_unless_it_ends(struct walk *walk, move_t move)
{
    void *next = alloc_copy(walk->state, walk->game->state_size);
    walk->game->apply(next, move);
    bool goes_on = walk->game->actor(next) != SIDE_NONE;
    if (goes_on)
        memcpy(walk->state, next, walk->game->state_size);
    free(next);
    return goes_on;
}

static bool step(struct walk *walk, bool by_pawn, char text[MOVE_TEXT_SIZE])
{
    struct move_list legal = {0};
    int side = walk->game->actor(walk->state);
    play_legal(walk->game, walk->state, &legal);
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        move_t move = legal.at[rng_below(&walk->rng, legal.count)];
        walk->game->move_text(walk->state, move, text);
        if (suits(walk, side, text, by_pawn) && apply_unless_it_ends(walk, move)) {
            walk->pawn_steps[side][text[0] - 'a'] += by_pawn;
            return true;
        }
    }
    return false;
}

static void find_moves(char moves[LONG_ROUND_MOVES][MOVE_TEXT_SIZE])
{
    struct variant chess = variants_named("chess");
    struct walk walk = {.game = chess.game, .state = variant_start(&chess), .rng = {1}};
    for (size_t i = 0; i < LONG_ROUND_MOVES; i++)
        if (!step(&walk, (i + 1) % PAWN_EVERY == 0, moves[i]))
            stop_test("the long round is stuck after %zu moves", i);
    free(walk.state);
}

const char *long_round_move(size_t index)
{
    static char moves[LONG_ROUND_MOVES][MOVE_TEXT_SIZE];
    if (!moves[0][0])
        find_moves(moves);
    return moves[index];
}
