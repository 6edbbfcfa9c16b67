/* The `expert` level: picks the search that suits a game. */
#ifndef BOTS_EXPERT_H
#define BOTS_EXPERT_H

#include "bots/search.h"

/* Even with no budget left, it takes a win in one turn and blocks a loss in one. */
struct analysis expert_search(struct search *search, const void *state);
/* A plain search, which keeps to the search's sight and gives the chances. It too takes a win in
 * one turn. */
struct analysis expert_estimate(struct search *search, const void *state);

#endif
