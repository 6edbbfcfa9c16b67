/* Seeded random rounds of any game, with a check at every position on the way. */
#ifndef TESTS_SUPPORT_WALK_H
#define TESTS_SUPPORT_WALK_H

#include "games/transcript.h"

/* A position that a round has reached. */
struct walk {
    const struct game *game;
    const struct variant *variant;
    size_t sides;
    const void *state;
    int actor;
    struct move_list moves; /* none once the round is over */
    struct buf transcript;  /* of the steps so far */
    bool retired[GAME_MAX_SIDES];
    struct rng *rng;      /* for checks to use too */
    struct buf *findings; /* optional: takes broken promises, which then do not fail the test */
};

typedef void walk_check(const struct walk *walk);

/* Plays whole rounds until it has seen that many positions. With more than two sides, some retire
 * along the way. The test fails if a round does not end. */
void walk_variant(const struct variant *variant, size_t positions, walk_check *check);
/* The same for every registered game, and the sale of sale.h, at every extreme of its options. */
void walk_every_game(size_t positions_each, walk_check *check);

/* For a game with a planted fault: the test fails unless `check` finds a broken promise whose words
 * include `broken`. */
void walk_expect_broken(const struct game *game, walk_check *check, const char *broken);

/* Copies the state, to be freed with free(). */
void *walk_copy(const struct walk *walk);
/* The same, with a legal move played. */
void *walk_after(const struct walk *walk, move_t move);

_Noreturn void walk_fail(const struct walk *walk, const char *broken);
/* Fails likewise, unless the walk collects findings. */
void walk_report(const struct walk *walk, const char *broken);

/* An assertion whose failure shows the variant and the steps that lead to the position. */
#define walk_expect(walk, condition) ((condition) ? (void)0 : walk_report(walk, #condition))

enum { WALK_MAX_STEPS = 20000 };

#endif
