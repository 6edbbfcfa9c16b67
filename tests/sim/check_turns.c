/* Only the right person moves, only they are told how they can, and seq follows the position. */
#include "tests/sim/checks.h"

static bool is_stale(const struct heard *heard)
{
    int64_t seq = int_at(heard->sight ? heard->sight->state : NULL, "seq");
    return json_get_int(heard->request, "seq", seq) != seq;
}

static void check_reply_to_move(const struct heard *heard)
{
    const cJSON *state = heard->sight ? heard->sight->state : NULL;
    const cJSON *legal = json_get(state, "legal");
    if (is_type(heard->message, "ok"))
        EXPECT(heard, legal, RULE_TURNS, "someone moved out of turn");
    else if (lists(legal, text_at(heard->request, "move")) && !is_stale(heard))
        EXPECT(heard, says(heard->message, "code", "bad_request"), RULE_TURNS,
               "a legal move was refused");
}

static void check_mover(const struct heard *heard)
{
    const struct witness *witness = heard->witness;
    const cJSON *before = heard->sight->state;
    const char *mover = player_to_move(before);
    EXPECT(heard, int_at(heard->message, "mover") - 1 == team_to_move(before), RULE_TURNS,
           "the wrong team moved");
    if (is_built_in_bot(mover)) {
        EXPECT(heard, witness->episode->cause == CAUSE_JOB && !witness->accepted, RULE_TURNS,
               "someone moved for a bot");
        char level[NAME_MAX_LEN + 1];
        snprintf(level, sizeof level, "%.*s", (int)strcspn(mover, " "), mover);
        report_count(witness->report, "bot moves seen", level);
        return;
    }
    EXPECT(heard, is_type(witness->accepted, "move") && strcmp(witness->accepted_from, mover) == 0,
           RULE_TURNS, "a move was made by someone whose turn it was not");
    const char *asked = text_at(witness->accepted, "move");
    if (lists(json_get(before, "legal"), asked) && !may_be_masked(heard))
        EXPECT(heard, says(heard->message, "last", asked), RULE_TURNS, "another move was made");
}

static void check_step(const struct heard *heard)
{
    int64_t rise = int_at(heard->message, "seq") - int_at(heard->sight->state, "seq");
    EXPECT(heard, moves_made(heard) <= 1, RULE_SEQ, "a player missed a state");
    EXPECT(heard, rise > 0 || moves_made(heard) == 0, RULE_SEQ, "seq did not rise with a move");
    if (moves_made(heard) == 1)
        check_mover(heard);
}

static void check_state(const struct heard *heard)
{
    const cJSON *state = heard->message;
    const char *mover = player_to_move(state);
    bool is_mover = strcmp(mover, heard->by->name) == 0;
    EXPECT(heard, is_mover == (json_first(state, "legal") != NULL), RULE_TURNS,
           "`legal` goes to the player to move, and to nobody else");
    EXPECT(heard, int_at(state, "seq") >= int_at(heard->sight->state, "seq"), RULE_SEQ,
           "states came out of order");
    if (is_playing(state))
        EXPECT(heard, sight_teams(heard->sight, mover) >> team_to_move(state) & 1, RULE_TURNS,
               "the player to move is not on the team to move");
    if (is_next_state(heard))
        check_step(heard);
}

static void check_seats(const struct heard *heard)
{
    int64_t team_size = int_at(json_get(heard->message, "settings"), "team_size");
    EACH_IN (team, heard->message, "teams")
        EXPECT(heard, cJSON_GetArraySize(json_get(team, "players")) <= team_size, RULE_TURNS,
               "a team is over its size");
    if (__builtin_popcount(sight_teams(heard->sight, heard->by->name)) > 1)
        report_count(heard->witness->report, "checked", "shared keyboards");
}

void check_turns(const struct heard *heard)
{
    if (is_type(heard->request, "move"))
        check_reply_to_move(heard);
    if (!heard->sight)
        return;
    if (is_type(heard->message, "ok"))
        EXPECT(heard, !is_stale(heard), RULE_SEQ, "a stale request was accepted");
    else if (says(heard->message, "code", "stale"))
        EXPECT(heard, is_stale(heard), RULE_SEQ, "a current request was called stale");
    else if (is_type(heard->message, "state"))
        check_state(heard);
    else if (is_type(heard->message, "room"))
        check_seats(heard);
}
