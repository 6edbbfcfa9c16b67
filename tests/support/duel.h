/* Two guests in a round of tic-tac-toe: the honest players who must not notice what a test does to
 * the server. */
#ifndef TESTS_SUPPORT_DUEL_H
#define TESTS_SUPPORT_DUEL_H

#include "tests/support/peer.h"

struct duel {
    struct peer *x, *o; /* "xena" and "otto" */
    const char *room;
};

struct duel duel_start(int port);
/* Plays the round to X's win, and closes both peers. */
void duel_finish(struct duel *duel);

#endif
