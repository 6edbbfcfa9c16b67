/* Rounds between bots, and solved Connect Four positions, for tests and benchmarks. */
#ifndef TESTS_SUPPORT_BOTS_H
#define TESTS_SUPPORT_BOTS_H

#include <stdio.h>

#include "bots/bot.h"
#include "bots/learner.h"

struct bots_table {
    const struct variant *variant;
    enum bot_level levels[GAME_MAX_SIDES]; /* by side */
    const struct learner *learner;         /* optional: plays for BOT_LEARNER */
    struct effort effort;
};

/* Plays one round, and fails the test on an illegal move. `transcript` is optional. */
struct outcome bots_play_round(const struct bots_table *table, struct rng *rng,
                               struct buf *transcript);

/* For `expired`: a search under such load that it has no time at all. */
bool bots_out_of_time(void *context);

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
