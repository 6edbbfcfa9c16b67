/* Hands, chat and a room's events reach only those whom they are for. */
#include <strings.h>

#include "tests/sim/ledger.h"

enum { WATCHERS = GAME_MAX_SIDES };

static const cJSON *secret_row(const cJSON *view)
{
    EACH_IN (zone, view, "zones")
        if (json_get_bool(zone, "secret"))
            return zone;
    return NULL;
}

static bool mentions(const cJSON *json, const char *word)
{
    if (cJSON_IsString(json))
        return strcmp(json->valuestring, word) == 0;
    for (const cJSON *part = json->child; part; part = part->next)
        if (mentions(part, word))
            return true;
    return false;
}

/* This takes it that no two cards are alike. */
static bool gives_away(const cJSON *view, const cJSON *owners_view)
{
    EACH_IN (card, secret_row(owners_view), "items")
        if (mentions(view, text_at(card, "word")) || mentions(view, text_at(card, "text")))
            return true;
    return false;
}

/* At a shared keyboard, it is the team to move. */
static int viewing_team(const struct heard *heard, const cJSON *state)
{
    unsigned teams = heard->sight ? sight_teams(heard->sight, heard->by->name) : 0;
    if (teams >> team_to_move(state) & 1)
        return team_to_move(state);
    return teams ? __builtin_ctz(teams) : WATCHERS;
}

/* Against what the others have been shown of the same position. */
static void check_view(const struct heard *heard, const cJSON *state, const cJSON *view)
{
    struct ledger *ledger = ledger_of(heard->witness, heard->room);
    int viewer = viewing_team(heard, state);
    const char *asked = text_at(heard->witness->accepted, "move");
    if (may_be_masked(heard) && viewer != int_at(state, "mover") - 1 && strchr(asked, ' ')) {
        EXPECT(heard, !says(state, "last", asked), RULE_SECRETS, "a ship's place is given away");
        report_count(heard->witness->report, "checked", "moves masked");
    }
    EXPECT(heard, viewer != WATCHERS || !secret_row(view), RULE_SECRETS, "a watcher sees a hand");
    for (int team = 0; team <= WATCHERS; team++) {
        cJSON **other = &ledger->views[team];
        if (ledger->views_seq != int_at(state, "seq")) {
            cJSON_Delete(*other);
            *other = NULL;
        } else if (*other && team == viewer) {
            EXPECT(heard, cJSON_Compare(view, *other, true), RULE_SECRETS,
                   "teammates see different things");
        } else if (*other && (secret_row(view) || secret_row(*other))) {
            EXPECT(heard, !gives_away(view, *other) && !gives_away(*other, view), RULE_SECRETS,
                   "a hidden card is shown to another team or a watcher");
            report_count(heard->witness->report, "checked", "hands hidden");
        }
    }
    ledger->views_seq = int_at(state, "seq");
    if (!ledger->views[viewer])
        ledger->views[viewer] = cJSON_Duplicate(view, true);
}

static void check_live_history(const struct heard *heard)
{
    const cJSON *view = json_get(heard->message, "view");
    const struct ledger *ledger = ledger_of(heard->witness, heard->room);
    unsigned teams = heard->sight ? sight_teams(heard->sight, heard->by->name) : 0;
    bool is_running = is_playing(ledger->state) &&
                      int_at(heard->message, "round") == int_at(ledger->state, "round");
    if (view && is_running && !teams)
        EXPECT(heard, !secret_row(view), RULE_SECRETS, "history shows a hand to an outsider");
    if (!view || !is_running || int_at(heard->request, "at") != int_at(ledger->state, "move_count"))
        return;
    for (int team = 0; team < WATCHERS; team++)
        EXPECT(heard, teams >> team & 1 || !gives_away(view, ledger->views[team]), RULE_SECRETS,
               "history shows another team's hand");
}

static bool ignores(const struct picture *picture, const char *name)
{
    EACH_IN (ignored, picture->ignored, "ignored")
        if (strcasecmp(ignored->valuestring, name) == 0)
            return true;
    return false;
}

static void check_chat(const struct heard *heard)
{
    const cJSON *chat = heard->message;
    const char *name = heard->by->name;
    if (says(chat, "from", name))
        return;
    EXPECT(heard, !ignores(heard->by, text_at(chat, "from")), RULE_SECRETS,
           "someone who is ignored got through");
    EXPECT(heard, !json_get(chat, "to") || says(chat, "to", name), RULE_SECRETS,
           "a direct message went astray");
    if (!json_get_bool(chat, "team_only") || !heard->sight || heard->was_behind)
        return;
    EXPECT(heard,
           sight_teams(heard->sight, name) & sight_teams(heard->sight, text_at(chat, "from")),
           RULE_SECRETS, "team chat reached someone who is not on the team");
    report_count(heard->witness->report, "checked", "team chat");
}

static void check_listing(const struct heard *heard, const cJSON *entry)
{
    EXPECT(heard, !json_get_bool(json_get(entry, "settings"), "private"), RULE_SECRETS,
           "a private room is listed");
}

void check_secrets(const struct heard *heard)
{
    const cJSON *message = heard->message;
    bool has_left_all =
        IS_ANY(heard->witness->accepted, "logout", "unregister") && !heard->by->name[0];
    if (IS_ANY(message, "room", "state", "chat", "hint", "declined") && heard->room[0] &&
        !json_get(message, "missed"))
        EXPECT(heard, heard->sight || has_left_all, RULE_SECRETS, "they are not in that room");
    if (IS_ANY(message, "chat", "challenge"))
        check_chat(heard);
    else if (is_type(message, "state") && is_playing(message) && heard->sight)
        check_view(heard, message, json_get(message, "view"));
    else if (is_type(heard->request, "history") && !json_get(message, "result"))
        check_live_history(heard);
    else if (is_type(message, "lobby"))
        check_listing(heard, message);
    else if (is_type(heard->request, "rooms"))
        EACH_IN (entry, message, "rooms")
            check_listing(heard, entry);
}
