/* Positions of draughts for tests of the rules and of the bots. */
#ifndef TESTS_SUPPORT_DRAUGHTS_H
#define TESTS_SUPPORT_DRAUGHTS_H

#include "games/draughts/draughts.h"

/* With Black to move. Each side's pieces are squares with spaces between them, and a king's is in
 * capitals: "c3 E5". */
struct draughts draughts_with(const char *black, const char *white);

#endif
