/* Searches that know one game. Each is asked only where the side to move cannot win at once, and
 * blocks a loss in one move even with no budget left. An estimate is plain alpha-beta, which keeps
 * to the search's sight and gives the chances. */
#ifndef BOTS_SPECIALISTS_H
#define BOTS_SPECIALISTS_H

#include "bots/search.h"

/* Tic-tac-toe on any board, and gomoku. */
struct analysis mnk_search(struct search *search, const void *state);
struct analysis mnk_estimate(struct search *search, const void *state);
struct analysis order_chaos_search(struct search *search, const void *state);
struct analysis connect4_search(struct search *search, const void *state);
/* The same without the opening book, on a board that the solver takes. */
struct analysis connect4_solve(struct search *search, const void *state);
/* What connect4_search falls back on, where its solver is too slow or the board too large. */
struct analysis connect4_estimate(struct search *search, const void *state);
struct analysis chess_search(struct search *search, const void *state);
struct analysis draughts_search(struct search *search, const void *state);
struct analysis sea_battle_search(struct search *search, const void *state);

#endif
