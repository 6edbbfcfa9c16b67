/* What actors say: mostly what keeps their games going, and otherwise anything at all. */
#ifndef TESTS_SIM_SCRIPT_H
#define TESTS_SIM_SCRIPT_H

#include "tests/sim/actor.h"

/* Sends one request, or none. */
void script_speak(struct actor *actor);
void script_answer_challenge(struct actor *actor, const char *room);

const struct game *script_any_game(struct rng *rng);

#endif
