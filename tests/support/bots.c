#include "tests/support/bots.h"

#include <time.h>

#include "base/alloc.h"
#include "bots/search.h"
#include "games/play.h"
#include "games/transcript.h"
#include "tests/support/moves.h"
#include "tests/support/test.h"

static void assert_legal(const struct game *game, const void *state, move_t move)
{
    if (!moves_is_legal(game, state, move))
        stop_test("a bot chose the illegal move %d in %s", move, game->id);
}

static move_t next_move(const struct bots_table *table, const void *state, uint64_t seed)
{
    const struct game *game = table->variant->game;
    int actor = game->actor(state);
    if (actor == SIDE_CHANCE)
        return play_chance(game, state, seed);
    if (table->bots[actor].level == BOT_LEARNER && table->learner)
        return learner_choose(table->learner, state, seed);
    return bot_choose(table->bots[actor], table->variant, state, seed, &table->effort);
}

struct outcome bots_play_round(const struct bots_table *table, struct rng *rng,
                               struct buf *transcript)
{
    const struct game *game = table->variant->game;
    void *state = variant_start(table->variant);
    while (game->actor(state) != SIDE_NONE) {
        move_t move = next_move(table, state, rng_next(rng));
        assert_legal(game, state, move);
        if (transcript) {
            struct step step = step_of_move(game, state, move);
            transcript_add(transcript, &step);
        }
        game->apply(state, move);
    }
    struct outcome outcome = play_outcome(game, state, variant_side_count(table->variant));
    free(state);
    return outcome;
}

int bots_set_up(void **workspace)
{
    *workspace = workspace_new();
    return 0;
}

int bots_tear_down(void **workspace)
{
    workspace_free(*workspace);
    return 0;
}

void *bots_after(const struct game *game, const void *state, move_t move)
{
    assert_legal(game, state, move);
    void *after = alloc_copy(state, game->state_size);
    game->apply(after, move);
    return after;
}

void *bots_random_position(const struct variant *variant, size_t steps, struct rng *rng)
{
    const struct game *game = variant->game;
    void *state = variant_start(variant), *last_of_a_side = variant_start(variant);
    for (size_t step = 0; game->actor(state) != SIDE_NONE; step++) {
        if (game->actor(state) != SIDE_CHANCE) {
            memcpy(last_of_a_side, state, game->state_size);
            if (step >= steps)
                break;
        }
        struct move_list moves;
        play_legal(game, state, &moves);
        game->apply(state, moves.at[rng_below(rng, moves.count)]);
    }
    free(state);
    return last_of_a_side;
}

size_t bots_count_wins(const struct game *game, const void *state)
{
    struct move_list moves;
    play_legal(game, state, &moves);
    void *after = alloc_zeroed(1, game->state_size);
    size_t wins = 0;
    for (size_t i = 0; i < moves.count; i++) {
        game->apply(memcpy(after, state, game->state_size), moves.at[i]);
        wins += proof_of_end(game, after, game->actor(state)) == PROOF_WIN;
    }
    free(after);
    return wins;
}

void bots_assert_move(const struct game *game, const void *state, move_t move, const char *text)
{
    char played[MOVE_TEXT_SIZE];
    assert_legal(game, state, move);
    game->move_text(state, move, played);
    assert_string_equal(played, text);
}

bool bots_out_of_time(__attribute__((unused)) void *context)
{
    return true;
}

double bots_cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

bool bots_cpu_is_past(void *deadline_ms)
{
    return bots_cpu_ms() >= *(double *)deadline_ms;
}

bool bots_read_solved(FILE *file, const struct variant *connect4, struct solved_position *solved)
{
    char line[64];
    if (!fgets(line, sizeof line, file))
        return false;
    solved->state = variant_start(connect4);
    const char *rest = line;
    for (; *rest >= '1' && *rest <= '7'; rest++) {
        assert_legal(connect4->game, solved->state, *rest - '1');
        connect4->game->apply(solved->state, *rest - '1');
    }
    long score = strtol(rest, NULL, 10);
    solved->proof = score > 0 ? PROOF_WIN : score < 0 ? PROOF_LOSS : PROOF_DRAW;
    return true;
}

enum proof bots_proof_after(const struct variant *variant, const void *state, move_t move,
                            const struct effort *effort)
{
    const struct game *game = variant->game;
    void *after = bots_after(game, state, move);
    enum proof proof = proof_of_end(game, after, game->actor(state));
    if (proof == PROOF_NONE) {
        proof = bot_analyse(variant, after, 0, effort).proof;
        if (game->actor(after) != game->actor(state))
            proof = proof_reversed(proof);
    }
    free(after);
    return proof;
}
