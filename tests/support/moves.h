/* Playing and checking moves by their text, in tests of particular games. */
#ifndef TESTS_SUPPORT_MOVES_H
#define TESTS_SUPPORT_MOVES_H

#include "games/game.h"

/* Plays moves with commas between them, as typed; chance's begin with "?". */
void moves_play(const struct game *game, void *state, const char *moves);

/* Whether it is in `legal`, or is a number of an amount. */
bool moves_is_legal(const struct game *game, const void *state, move_t move);

/* Each of these fails the test unless things are as it says. */

/* `typed` is read as the move whose text is `expected`. */
void moves_expect_read(const struct game *game, const void *state, const char *typed,
                       const char *expected);
void moves_expect_refused(const struct game *game, const void *state, const char *typed,
                          const char *part_of_reason);
/* The legal moves, in order and with commas between them. */
void moves_expect_legal(const struct game *game, const void *state, const char *expected);
/* The round is over. `places` has a digit for each side: "12" if the first won, "00" for a draw. */
void moves_expect_outcome(const struct game *game, const void *state, const char *places,
                          const char *reason);

#endif
