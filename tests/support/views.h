/* Views as plain text, so that tests can compare them and say what they expect. */
#ifndef TESTS_SUPPORT_VIEWS_H
#define TESTS_SUPPORT_VIEWS_H

#include "games/game.h"

/* Replaces `out` with what `viewer` sees, and returns it. A grid is its keys, a line
 * for each row, with the ground where there is no piece; then come lines such as "last 3 4",
 * "spot r1 44", "Pile: 10h", "Suit = hearts", and the notes. */
const char *views_text(const struct game *game, const void *state, int viewer, struct buf *out);

/* Whether two viewers, each of a position, see the same. */
bool views_alike(const struct game *game, const void *state, int viewer, const void *other,
                 int other_viewer);

/* Fails the test unless `part` is in that text. */
void views_expect(const struct game *game, const void *state, int viewer, const char *part);

#endif
