/* The fields of requests. Each of these adds some to a draft, with values that are mostly right. */
#ifndef TESTS_SIM_DRAFT_H
#define TESTS_SIM_DRAFT_H

#include "tests/sim/actor.h"

struct draft {
    struct actor *actor;
    struct rng *rng;
    const struct sight *sight; /* the room that it is about; an empty one if there is none */
    struct buf json;
};

typedef void phrase(struct draft *draft);

phrase draft_login, draft_token, draft_new_password, draft_old_password, draft_password,
    draft_everywhere;
phrase draft_room, draft_rumour, draft_some_room, draft_seq, draft_move, draft_team,
    draft_maybe_team, draft_level, draft_round, draft_at;
phrase draft_game, draft_variant, draft_terms, draft_settings, draft_access, draft_analysis;
phrase draft_exclusive, draft_offline, draft_challenge, draft_seek, draft_filter, draft_self;
phrase draft_name, draft_member, draft_text, draft_audience, draft_target, draft_culprit,
    draft_seconds, draft_on, draft_nonsense;
phrase draft_tournament_terms, draft_tournament, draft_own_tournament, draft_tournament_team,
    draft_maybe_name, draft_correction, draft_export_format;

#endif
