/* The expert's strengths. One that is held back sees less far, misjudges its moves by a random
 * amount, and now and then lapses into the sight of the strength below. None of it knows a game. */
#ifndef BOTS_STRENGTH_H
#define BOTS_STRENGTH_H

#include "bots/search.h"

/* At any strength it takes a win in one turn. */
move_t strength_choose(int strength, struct search *search, const void *state);

#endif
