/* Monte Carlo tree search, which plays any game from its descriptor alone.
 *
 * Chance is sampled as it comes. Where there are secrets, each descent starts from a fresh deal of
 * what the mover cannot see. Between two sides with no secrets, finished rounds are backed up as
 * proofs, as far as the nearest move by chance. Of an amount it tries only the samples, so there it
 * can prove a win but no draw or loss. */
#ifndef BOTS_TREE_H
#define BOTS_TREE_H

#include "bots/search.h"

struct analysis tree_search(struct search *search, const void *state);

#endif
