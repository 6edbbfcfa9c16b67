/* Rated rounds need everyone's moves and consent, and nobody is coached or held to a lapsed offer.
 */
#include "tests/sim/checks.h"

static bool is_rated(const struct heard *heard)
{
    return json_get_bool(json_get(heard->sight->room, "settings"), "rated");
}

static void note(const struct heard *heard, const char *what)
{
    report_count(heard->witness->report, "checked", what);
}

/* The last move itself may be the one that completes the set. */
static void check_rating(const struct heard *heard)
{
    if (!heard->sight->unbroken || !json_get(heard->sight->state, "abortable") ||
        is_type(heard->witness->accepted, "move"))
        return;
    EXPECT(heard, int_at(heard->message, "change") == 0, RULE_RESULTS,
           "a round in which a team never moved has changed a rating");
    note(heard, "unplayed rounds unrated");
}

static void check_start(const struct heard *heard)
{
    const cJSON *room = heard->sight->room, *accepted = heard->witness->accepted;
    bool begins = int_at(heard->message, "round") > int_at(room, "round");
    if (!begins || !is_rated(heard) || !says(room, "status", "over") ||
        !is_type(accepted, "start") || heard->was_behind)
        return;
    EACH_IN (team, room, "teams")
        EACH_IN (name, team, "players")
            EXPECT(heard,
                   says(room, "host", name->valuestring) ||
                       lists(json_get(room, "again"), name->valuestring),
                   RULE_RESULTS, "a rated round began without someone's consent");
}

static void check_chat(const struct heard *heard)
{
    const struct sight *sight = heard->sight;
    if (!is_rated(heard) || !is_playing(sight->room) || heard->was_behind ||
        json_get(heard->message, "missed") || !sight_teams(sight, heard->by->name))
        return;
    EXPECT(heard, sight_teams(sight, text_at(heard->message, "from")), RULE_SECRETS,
           "a watcher has reached the players of a rated round");
}

static void check_abort(const struct heard *heard)
{
    EXPECT(heard, json_get(heard->sight->state, "abortable"), RULE_RESULTS,
           "a round was aborted after every team had moved");
}

static void check_lapse(const struct heard *heard)
{
    const struct witness *witness = heard->witness;
    const cJSON *offer = json_get(heard->sight->room, "offer");
    if (heard->was_behind || !says(heard->message, "kind", "draw") ||
        !is_type(witness->accepted, "move"))
        return;
    EXPECT(heard, int_at(offer, "team") - 1 != team_to_move(heard->sight->state), RULE_RESULTS,
           "a draw lapsed with its maker's move");
    note(heard, "offers lapsed");
}

void check_fair_play(const struct heard *heard)
{
    const cJSON *message = heard->message;
    if (!heard->sight)
        return;
    if (is_type(message, "rating") && !json_get(message, "missed"))
        check_rating(heard);
    else if (is_type(message, "room"))
        check_start(heard);
    else if (is_type(message, "chat"))
        check_chat(heard);
    else if (is_type(message, "lapsed"))
        check_lapse(heard);
    else if (is_type(message, "ok") && is_type(heard->request, "abort"))
        check_abort(heard);
}
