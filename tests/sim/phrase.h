/* The fields of requests. Each of these adds some to a draft, with values that are mostly right. */
#ifndef TESTS_SIM_PHRASE_H
#define TESTS_SIM_PHRASE_H

#include "tests/sim/actor.h"

struct draft {
    struct actor *actor;
    struct rng *rng;
    const struct sight *sight; /* the room that it is about; an empty one if there is none */
    struct buf json;
};

typedef void phrase(struct draft *draft);

phrase phrase_login, phrase_token, phrase_new_password, phrase_old_password, phrase_password,
    phrase_everywhere;
phrase phrase_room, phrase_rumour, phrase_some_room, phrase_seq, phrase_move, phrase_team,
    phrase_maybe_team, phrase_level, phrase_round, phrase_at;
phrase phrase_game, phrase_variant, phrase_terms, phrase_settings, phrase_access, phrase_analysis;
phrase phrase_name, phrase_member, phrase_text, phrase_audience, phrase_target, phrase_seconds,
    phrase_on, phrase_nonsense;

#endif
