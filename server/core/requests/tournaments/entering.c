/* Entering a tournament and leaving it, for oneself or as its organiser. */
#include <strings.h>

#include "core/requests/seat_checks.h"
#include "core/requests/tournaments/lookup.h"
#include "core/tournaments/boards.h"
#include "core/tournaments/roster.h"
#include "core/wire/bot_json.h"
#include "proto/json_write.h"

static bool has_teams(const struct tournament *tournament)
{
    return tournament->terms.settings.team_size > 1;
}

/* Why there can be no new entrant, or NULL. */
static const char *bars_newcomer(const struct tournament *tournament)
{
    if (tournament->status == STATUS_WAITING)
        return NULL;
    if (tournament->terms.format == FORMAT_ROUND_ROBIN)
        return "A round robin cannot be entered once it has started.";
    return tournament->stage < tournament->stages ? NULL : "Its last round has begun.";
}

static bool read_team(struct call *call, const struct tournament *tournament,
                      char name[TEAM_NAME_MAX_BYTES + 1])
{
    if (!tournament_terms_read_text(call->args, "team", name, TEAM_NAME_MAX_BYTES + 1,
                                    &call->refusal))
        return false;
    return has_teams(tournament) == (name[0] != '\0') ||
           refuse_field(&call->refusal, CODE_BAD_REQUEST, "team", "%s",
                        name[0] ? "That tournament has no teams; leave \"team\" out."
                                : "That tournament is for teams; name yours in \"team\".");
}

static bool may_add_contestant(struct call *call, const struct tournament *tournament)
{
    if (bars_newcomer(tournament))
        return call_refuse(call, CODE_FORBIDDEN, "%s", bars_newcomer(tournament));
    if (roster_is_full(tournament))
        return call_refuse(call, CODE_TOO_MANY,
                           "That tournament has all the entrants it can take.");
    return tournament_may_publish(call, "team");
}

static bool may_add_member(struct call *call, const struct tournament *tournament,
                           const struct contestant *contestant)
{
    if (!has_teams(tournament))
        return call_refuse(call, CODE_NAME_TAKEN,
                           "Someone else has played in it as %s; come back under another name.",
                           contestant->name);
    if (contestant->withdrawn)
        return call_refuse(call, CODE_FORBIDDEN, "That team has withdrawn.");
    return (int64_t)contestant->count < tournament->terms.settings.team_size ||
           refuse_field(&call->refusal, CODE_ROOM_FULL, "team", "That team is full.");
}

static bool enter(struct call *call, struct tournament *tournament,
                  const struct competitor *competitor)
{
    char team[TEAM_NAME_MAX_BYTES + 1];
    if (!read_team(call, tournament, team))
        return false;
    const char *name = has_teams(tournament) ? team : competitor->name;
    size_t index = roster_find_name(tournament, name);
    if (index == MATCH_NOBODY
            ? !may_add_contestant(call, tournament)
            : !may_add_member(call, tournament, tournament_contestant(tournament, index)))
        return false;
    roster_enter(tournament, name, competitor);
    index = roster_find_name(tournament, name);
    json_string(call->reply, "name", tournament_contestant(tournament, index)->name);
    return true;
}

/* To a program that has lost its connection, and asks again, it is as if it had asked once. */
static bool enter_again(struct call *call, struct tournament *tournament, size_t index)
{
    const struct contestant *contestant = tournament_contestant(tournament, index);
    char team[TEAM_NAME_MAX_BYTES + 1];
    if (!tournament_terms_read_text(call->args, "team", team, sizeof team, &call->refusal))
        return false;
    if (team[0] && strcasecmp(team, contestant->name) != 0)
        return call_refuse(call, CODE_FORBIDDEN, "You have entered already, as %s.",
                           contestant->name);
    if (contestant->withdrawn)
        roster_reinstate(tournament, index);
    json_string(call->reply, "name", contestant->name);
    return true;
}

static const char *bars_join(const struct tournament *tournament, const struct player *player)
{
    if (tournament->status == STATUS_OVER)
        return tournament_bars_when_over(tournament, player);
    if (roster_bars(tournament, player->id))
        return "The organiser has removed you from that tournament.";
    bool is_entered = tournament_contestant_of(tournament, player->id) != MATCH_NOBODY;
    return is_entered || has_teams(tournament) ? NULL : bars_newcomer(tournament);
}

static bool join(struct call *call, struct tournament *tournament)
{
    size_t index = tournament_contestant_of(tournament, call->player->id);
    if (!tournament_may_tie(call, tournament))
        return false;
    if (index != MATCH_NOBODY)
        return enter_again(call, tournament, index);
    struct competitor person = roster_person(call->player);
    return seat_check_suits(call, call->player, &tournament->terms.settings) &&
           enter(call, tournament, &person);
}

static const char *bars_bot(const struct tournament *tournament, const struct player *player)
{
    const char *bar = tournament_bars_all_but_organiser(tournament, player);
    if (bar || (bar = tournament_bars_when_over(tournament, player)))
        return bar;
    if (tournament->terms.settings.rated)
        return "Built-in bots do not play in rated tournaments.";
    return has_teams(tournament) ? NULL : bars_newcomer(tournament);
}

static bool add_bot(struct call *call, struct tournament *tournament)
{
    struct bot bot;
    if (!bot_json_read(&bot, call->args, &call->refusal))
        return false;
    if (roster_count_bots(tournament) >= MAX_TOURNAMENT_BOTS)
        return call_refuse(call, CODE_TOO_MANY, "A tournament takes up to %d built-in bots.",
                           MAX_TOURNAMENT_BOTS);
    struct competitor competitor = roster_bot(tournament, bot);
    return enter(call, tournament, &competitor);
}

static bool remove_named(struct call *call, struct tournament *tournament, const char *name)
{
    const char *bar = tournament_bars_all_but_organiser(tournament, call->player);
    if (bar)
        return call_refuse(call, CODE_FORBIDDEN, "%s", bar);
    struct roster_place place;
    struct quoted quoted = refusal_quote(name);
    if (!roster_find_place(tournament, name, &place))
        return call_refuse(call, CODE_NO_SUCH_PLAYER, "\"%s\" is not in that tournament.",
                           quoted.text);
    bar = tournament_bars_own_round(tournament, boards_match_of(tournament, place.contestant),
                                    call->player);
    if (bar)
        return call_refuse(call, CODE_FORBIDDEN, "%s", bar);
    roster_withdraw(tournament, place, true);
    return true;
}

static bool leave(struct call *call, struct tournament *tournament)
{
    if (call_text(call, "name"))
        return remove_named(call, tournament, call_text(call, "name"));
    const struct tie *tie = tournament_find_tie(tournament, call->player);
    if (!tie || tie->contestant == MATCH_NOBODY)
        return call_refuse(call, CODE_FORBIDDEN, "You have not entered that tournament.");
    roster_withdraw(tournament, roster_place_of(tie), false);
    return true;
}

const struct tournament_action tournament_join = {"tournament_join", bars_join, .handle = join};
const struct tournament_action tournament_bot = {"tournament_bot", bars_bot, .handle = add_bot};
const struct tournament_action tournament_leave = {"tournament_leave", tournament_bars_when_over,
                                                   .handle = leave};
