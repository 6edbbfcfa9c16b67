#include "bots/defence.h"

#include "base/alloc.h"
#include "bots/turn_end.h"
#include "games/mnk.h"
#include "games/play.h"

/* Dice, deals and the rest of the defender's own turn are followed until the ways for them to go
 * number more than this. */
enum { MAX_BRANCHES = 256 };
/* Enough to go round a full table at which each turn takes a few steps. */
enum { MAX_STEPS = 4 * GAME_MAX_SIDES };

/* Danger is the expected number of replies that win. These two lie outside its range. */
static const double DANGER_LOST = 2.0 * GAME_MAX_MOVES;
static const double DANGER_WON = -1;

struct defence {
    const struct game *game;
    int side;
    struct turn_end loss;            /* sought after the move that is being rated */
    char *states;                    /* one for each step ahead */
    bool threatened[VIEW_MAX_CELLS]; /* where a winning reply would go */
};

static void *play_ahead(const struct defence *defence, const void *state, move_t move, size_t step)
{
    size_t size = defence->game->state_size;
    void *next = memcpy(defence->states + step * size, state, size);
    defence->game->apply(next, move);
    return next;
}

static int cell_of(const struct game *game, const void *state, move_t move)
{
    return game->cell_taken ? game->cell_taken(state, move) : -1;
}

static double danger_in(struct defence *defence, const void *state, size_t step, size_t branches);

static double danger_of_chance(struct defence *defence, const void *state, size_t step,
                               size_t branches)
{
    const struct game *game = defence->game;
    struct move_list results;
    play_legal(game, state, &results);
    branches *= results.count;
    if (branches > MAX_BRANCHES)
        return 0;
    double sum = 0, total_weight = 0;
    for (size_t i = 0; i < results.count; i++) {
        double weight = game->chance_weight ? game->chance_weight(state, results.at[i]) : 1;
        const void *next = play_ahead(defence, state, results.at[i], step);
        sum += weight * danger_in(defence, next, step + 1, branches);
        total_weight += weight;
    }
    return sum / total_weight;
}

static double danger_of_opponent(struct defence *defence, const void *state, size_t step,
                                 size_t branches)
{
    const struct game *game = defence->game;
    struct move_list replies;
    play_legal(game, state, &replies);
    size_t wins = 0;
    for (size_t i = 0; i < replies.count; i++) {
        const void *next = play_ahead(defence, state, replies.at[i], step);
        if (!turn_end_is_in_reach(&defence->loss, next, game->actor(state)))
            continue;
        wins++;
        int cell = cell_of(game, state, replies.at[i]);
        if (cell >= 0)
            defence->threatened[cell] = true;
    }
    if (wins > 0)
        return (double)wins;
    /* Any of these replies serves to reach the next opponent's turn. */
    return danger_in(defence, play_ahead(defence, state, replies.at[0], step), step + 1, branches);
}

/* The defender will finish its turn in the safest way. */
static double danger_of_own_turn(struct defence *defence, const void *state, size_t step,
                                 size_t branches)
{
    struct move_list moves;
    play_legal(defence->game, state, &moves);
    size_t tried = MIN(moves.count, MAX_BRANCHES / branches);
    double least = DANGER_LOST;
    for (size_t i = 0; i < tried && least > 0; i++) {
        const void *next = play_ahead(defence, state, moves.at[i], step);
        double danger = danger_in(defence, next, step + 1, branches * tried);
        least = MIN(least, danger);
    }
    return least;
}

/* Looks as far as the defender's next turn. */
static double danger_in(struct defence *defence, const void *state, size_t step, size_t branches)
{
    int actor = defence->game->actor(state);
    if (actor == SIDE_NONE)
        return proof_of_end(defence->game, state, defence->side) == PROOF_LOSS ? 1 : 0;
    if (step == MAX_STEPS)
        return 0;
    if (actor == defence->side)
        return play_turn_in_progress(defence->game, state) == actor
                   ? danger_of_own_turn(defence, state, step, branches)
                   : 0;
    return actor == SIDE_CHANCE ? danger_of_chance(defence, state, step, branches)
                                : danger_of_opponent(defence, state, step, branches);
}

static double danger_after(struct defence *defence, const void *state, move_t move)
{
    const void *next = play_ahead(defence, state, move, 0);
    defence->loss = turn_end_seek(defence->game, defence->side, PROOF_LOSS);
    switch (proof_of_end(defence->game, next, defence->side)) {
    case PROOF_WIN:
        return DANGER_WON;
    case PROOF_LOSS:
        return DANGER_LOST;
    default:
        return danger_in(defence, next, 1, 1);
    }
}

/* Games of marks in a line can be tried with the turn passed. In others there is taken to be no
 * threat when most moves are safe; one safe move alone may be the block. */
static bool is_threatened(struct defence *defence, const void *state, size_t safe, size_t unsafe)
{
    if (defence->game->actor != mnk_actor)
        return safe <= 1 || safe <= unsafe;
    struct mnk passed = *(const struct mnk *)state;
    passed.turn = (int8_t)(1 - defence->side);
    return danger_in(defence, &passed, 1, 1) > 0;
}

/* With nothing to block, a winning move is a move like any. Otherwise it counts as a block only if
 * it takes a threatened cell. */
static void rate_winning_moves(struct defence *defence, const void *state,
                               const struct move_list *moves, double danger[])
{
    size_t safe = 0, unsafe = 0;
    double worst = 0;
    for (size_t i = 0; i < moves->count; i++) {
        if (danger[i] == DANGER_WON || danger[i] == DANGER_LOST)
            continue;
        safe += danger[i] == 0;
        unsafe += danger[i] > 0;
        worst = MAX(worst, danger[i]);
    }
    bool must_block = is_threatened(defence, state, safe, unsafe);
    for (size_t i = 0; i < moves->count; i++) {
        if (danger[i] != DANGER_WON)
            continue;
        int cell = cell_of(defence->game, state, moves->at[i]);
        if (!must_block)
            danger[i] = 0;
        else if (cell >= 0 && defence->threatened[cell])
            danger[i] = MAX(worst - 1, 0);
        else
            danger[i] = worst + 1;
    }
}

/* The moves are in random order, so the first safe one will do unless a win came before it. */
static move_t safest(struct defence *defence, const void *state, const struct move_list *moves)
{
    double danger[GAME_MAX_MOVES];
    bool can_win = false;
    for (size_t i = 0; i < moves->count; i++) {
        danger[i] = danger_after(defence, state, moves->at[i]);
        can_win = can_win || danger[i] == DANGER_WON;
        if (danger[i] == 0 && !can_win)
            return moves->at[i];
    }
    rate_winning_moves(defence, state, moves, danger);
    size_t best = 0;
    for (size_t i = 1; i < moves->count; i++)
        if (danger[i] < danger[best])
            best = i;
    return moves->at[best];
}

move_t defence_choose(struct search *search, const void *state)
{
    const struct game *game = search->variant->game;
    struct defence defence = {
        .game = game,
        .side = game->actor(state),
        .states = alloc_zeroed(MAX_STEPS, game->state_size),
    };
    struct move_list moves;
    search_shuffled_moves(search, state, &moves);
    move_t move = safest(&defence, state, &moves);
    free(defence.states);
    return move;
}
