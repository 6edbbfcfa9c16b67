/* Rounds between bots, and solved Connect Four positions, for tests and benchmarks. */
#ifndef TESTS_SUPPORT_BOTS_H
#define TESTS_SUPPORT_BOTS_H

#include <stdio.h>

#include "bots/bot.h"
#include "bots/learner.h"

struct bots_table {
    const struct variant *variant;
    struct bot bots[GAME_MAX_SIDES]; /* by side */
    const struct learner *learner;   /* optional: plays for BOT_LEARNER */
    struct effort effort;
};

/* Plays one round, and fails the test on an illegal move. `transcript` is optional. */
struct outcome bots_play_round(const struct bots_table *table, struct rng *rng,
                               struct buf *transcript);

/* cmocka's setup and teardown, for a fixture that is a workspace. */
int bots_set_up(void **workspace);
int bots_tear_down(void **workspace);

/* The position after that many random steps, or after fewer if the next would end the round; then
 * on to a side's turn. To be freed with free(). */
void *bots_random_position(const struct variant *variant, size_t steps, struct rng *rng);

/* A copy with a move played, to be freed with free(). It fails the test if the move is illegal. */
void *bots_after(const struct game *game, const void *state, move_t move);
/* How many of the moves of the side to move win at once. */
size_t bots_count_wins(const struct game *game, const void *state);

void bots_assert_move(const struct game *game, const void *state, move_t move, const char *text);

/* For `expired`: a search under such load that it has no time at all. */
bool bots_out_of_time(void *context);

/* This thread's CPU time; and for `expired`, whether it has reached the double at `deadline_ms`. */
double bots_cpu_ms(void);
bool bots_cpu_is_past(void *deadline_ms);

/* A line of Pascal Pons's benchmark: the columns played, and the score for the side to move. */
struct solved_position {
    void *state; /* to be freed with free() */
    enum proof proof;
};

/* False at the end of the file. */
bool bots_read_solved(FILE *file, const struct variant *connect4, struct solved_position *solved);

/* What an analysis proves for the side to move, once it has played `move`. */
enum proof bots_proof_after(const struct variant *variant, const void *state, move_t move,
                            const struct effort *effort);

#endif
