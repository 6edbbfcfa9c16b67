/* What everyone sees of a round of Ludo: the cross-shaped board, the die, and what just happened.
 */
#ifndef GAMES_LUDO_DISPLAY_H
#define GAMES_LUDO_DISPLAY_H

#include "games/view.h"

/* The `view` of a `struct ludo`. */
void display_ludo(const void *state, int viewer, struct view *view);

#endif
