/* The witness's checks, a file to a topic. */
#ifndef TESTS_SIM_CHECKS_H
#define TESTS_SIM_CHECKS_H

#include <inttypes.h>

#include "games/registry.h"
#include "tests/sim/message.h"
#include "tests/sim/witness.h"

/* A message, before the picture of whoever gets it has taken it in. */
struct heard {
    struct witness *witness;
    const struct picture *by;
    bool was_behind; /* so `room` events may have been skipped */
    const cJSON *message;
    const cJSON *request;      /* that it answers, or NULL */
    const char *room;          /* that either names, or "" */
    const struct sight *sight; /* of that room; NULL unless they are in it */
};

/* The message that fails a check is named in the report. */
#define EXPECT(heard, holds, rule, what)                                                           \
    report_check((heard)->witness->report, holds, rule,                                            \
                 "at %" PRId64 " ms, in \"%s\" to \"%s\" about room \"%s\": %s",                   \
                 (heard)->witness->now_ms, text_at((heard)->message, "type"), (heard)->by->name,   \
                 (heard)->room, what)

/* Whether it is a state of the same round as the last, with none skipped between them. */
static inline bool is_next_state(const struct heard *heard)
{
    return is_type(heard->message, "state") && heard->sight && heard->sight->unbroken &&
           int_at(heard->message, "round") == int_at(heard->sight->state, "round");
}

/* From the last state to this one; below 0 after a takeback. */
static inline int64_t moves_made(const struct heard *heard)
{
    return int_at(heard->message, "move_count") - int_at(heard->sight->state, "move_count");
}

/* The team, from 0, whose turn has ended with this state; or -1. A retirement can end one too. */
static inline int turn_ended_for(const struct heard *heard)
{
    const cJSON *before = heard->sight->state, *after = heard->message;
    int team = turn_under_way(before) >= 0 ? turn_under_way(before) : team_to_move(before);
    bool retired = turn_under_way(before) >= 0 &&
                   !cJSON_Compare(json_get(before, "out"), json_get(after, "out"), true) &&
                   json_get(after, "out");
    return (moves_made(heard) == 1 || retired) && turn_under_way(after) != team ? team : -1;
}

/* Whether the state's `last` may stand in for a secret move. */
static inline bool may_be_masked(const struct heard *heard)
{
    const cJSON *state = heard->message;
    unsigned teams = heard->sight ? sight_teams(heard->sight, heard->by->name) : 0;
    return registry_find(text_at(state, "game"))->secret_text && is_playing(state) &&
           teams << 1 != 1U << int_at(state, "mover");
}

void check_turns(const struct heard *heard);
void check_rotation(const struct heard *heard);
void check_time(const struct heard *heard);
void check_secrets(const struct heard *heard);
void check_access(const struct heard *heard);
void check_results(const struct heard *heard);
void check_fair_play(const struct heard *heard);

/* For how long someone has been disconnected, or -1. */
int64_t check_time_away_ms(const struct sight *sight, const char *name, int64_t now_ms);
/* Of a room in which the picture's player has a seat: no deadline has passed unnoticed. */
void check_time_is_kept(struct witness *witness, const struct sight *sight);

/* Between calls into a core that is running: every room's invariants hold. */
void check_rooms(struct report *report, const struct core *core);
/* The same for every open tournament. */
void check_tournaments(struct report *report, const struct core *core);
/* Notes each tournament that is made, for the next. */
void check_tournaments_note(const struct heard *heard);
/* Once all should have ended: each is kept, and its scores are those of the archive. */
void check_tournaments_are_stored(struct witness *witness, struct core *core);

/* Restores a second core, resumes everyone in it, and compares what they are sent. */
void check_recovery(struct witness *witness, struct store *store);
/* Every player that a stored room or a live connection refers to is stored. */
void check_references(struct witness *witness, struct store *store);
/* A player is deleted at their own request. */
void check_references_excuse(struct witness *witness, const char *key);
/* Once every room has closed: compares the archive and the figures with what was seen. */
void check_results_are_stored(struct witness *witness);

#endif
