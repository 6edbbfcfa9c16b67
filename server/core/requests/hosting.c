/* What a room's host can do. */
#include "base/text.h"
#include "core/lobby/room_create.h"
#include "core/players/name.h"
#include "core/referee/referee.h"
#include "core/requests/player_lookup.h"
#include "core/requests/seat_checks.h"
#include "core/requests/table.h"
#include "core/rooms/member_set.h"
#include "core/rooms/seating.h"
#include "core/wire/bot_json.h"

static const char *bars_bot(const struct room *room)
{
    return room->settings.rated ? "Built-in bots do not play in rated rooms." : NULL;
}

static bool offers_bot(const struct room *room)
{
    return seating_has_free_seat(room) && !room->invited;
}

static bool handle_bot(struct call *call)
{
    size_t team = 0;
    struct bot bot;
    if (!bot_json_read(&bot, call->args, &call->refusal) ||
        !seat_read_team(call, call->room->team_count, &team) || !seat_check_free(call, team))
        return false;
    unsigned other_people = seating_people_teams(call->room) & ~call->member->teams;
    if (room_is_playing(call->room) && other_people >> team & 1)
        return call_refuse(call, CODE_FORBIDDEN,
                           "During a round you cannot put a bot on other people's team.");
    seating_add_bot(call->room, team, bot);
    referee_run(call->room);
    return true;
}

static const char *bars_start(const struct room *room)
{
    if (referee_can_start(room))
        return NULL;
    return room->settings.rated ? "Every team needs a player, with nobody away."
                                : "Every team needs a player or a bot first.";
}

static bool handle_start(struct call *call)
{
    struct room *room = call->room;
    if (!room->settings.rated || room->round.status == STATUS_WAITING) {
        referee_start_round(room);
    } else if (call->member->teams) { /* a rated round needs everyone's consent */
        call->member->wants_again = true;
        room_touch(room);
    }
    referee_run(room);
    return true;
}

static const char *bars_stop(const struct room *room)
{
    return room->rounds_left == 0 ? "No more rounds of a series are to come." : NULL;
}

static bool handle_stop(struct call *call)
{
    struct room *room = call->room;
    room->rounds_left = 0;
    room->changes |= CHANGED_STATE;
    room_touch(room);
    referee_run(room);
    return true;
}

static bool teams_fit(struct call *call, const struct variant *variant, size_t team_size)
{
    const struct room *room = call->room;
    size_t sides = variant_side_count(variant);
    for (size_t team = 0; team < room->team_count; team++) {
        size_t count = room->teams[team].count;
        if (team >= sides && count > 0)
            return call_refuse(call, CODE_BAD_OPTION,
                               "That game has %zu sides, and team %zu is not empty.", sides,
                               team + 1);
        if (count > team_size)
            return refuse_field(&call->refusal, CODE_BAD_OPTION, "team_size",
                                "Team %zu has %zu members already.", team + 1, count);
    }
    return true;
}

static bool policy_fits(struct call *call, const struct policy *policy)
{
    if (policy == call->room->policy)
        return true;
    struct member_set set;
    member_set_gather(call->room, &set);
    for (size_t i = 0; policy->is_slow && i < set.count; i++)
        if (!seat_check_slow(call, set.members[i]->player))
            return false;
    return room_create_make_space(call->core, policy, &call->refusal);
}

/* Nobody is to be held to terms that they never saw. */
static const char *bars_configure(const struct room *room)
{
    if (room->invited)
        return "A challenge cannot be changed; leave, and make another.";
    bool binds_others =
        room->settings.rated && room->host && seating_has_other_person(room->host, false);
    return binds_others ? "A rated room cannot be changed once others are seated." : NULL;
}

/* People agreed to another round of what they knew, so their votes are cleared. */
static bool handle_configure(struct call *call)
{
    struct room *room = call->room;
    struct variant variant = room->variant;
    struct settings settings = room->settings;
    bool new_variant = json_get(call->args, "game") || json_get(call->args, "options");
    if (new_variant ? !game_json_read_variant(&variant, call->args, variant.game, &call->refusal)
                    : !game_json_read_setup(&variant, call->args, &call->refusal))
        return false;
    if (!settings_read(&settings, call->args, &call->refusal) ||
        !seat_check_setup(call, &variant, &settings) ||
        !teams_fit(call, &variant, (size_t)settings.team_size) ||
        !policy_fits(call, room_create_policy(&settings)))
        return false;

    room->settings = settings;
    room_set_policy(room, room_create_policy(&settings));
    room->rounds_left = 0;
    room_set_variant(room, &variant);
    LIST_EACH (struct member, member, &room->members, in_room)
        member->wants_again = false;
    referee_run(room);
    return true;
}

/* During a round, removing anyone but a teammate could decide it. */
static bool may_unseat(struct call *call, unsigned teams)
{
    const struct room *room = call->room;
    unsigned playing = room_is_playing(room) ? teams & round_teams_in(&room->round) : 0;
    return !(playing & ~call->member->teams) ||
           call_refuse(call, CODE_FORBIDDEN,
                       "During a round you can remove only watchers and your own teammates.");
}

static bool kick_person(struct call *call, struct member *member)
{
    if (member == call->member)
        return call_refuse(call, CODE_FORBIDDEN, "To go yourself, leave the room.");
    if (!may_unseat(call, member->teams))
        return false;
    room_bar(call->room, room_bar_for(member->player));
    referee_remove(member, LEFT_BY_KICK);
    return true;
}

/* A bot, or someone at the host's keyboard. */
static bool kick_seat(struct call *call, const char *name)
{
    struct seat_index place;
    if (!seating_find(call->room, name, &place))
        return player_lookup_refuse_name(call);
    if (!may_unseat(call, 1U << place.team))
        return false;
    const struct room *room = call->room;
    if (room_is_playing(room) && room->teams[place.team].count == 1 &&
        round_teams_in(&room->round) >> place.team & 1)
        return call_refuse(call, CODE_FORBIDDEN,
                           "That would leave a team empty; resign for it first.");
    seating_remove(call->room, place.team, place.index);
    return true;
}

static bool handle_kick(struct call *call)
{
    const char *name = call_text(call, "name");
    const struct player *player = name_holder(call->core, name);
    struct member *member = player ? room_find_member(call->room, player) : NULL;
    if (!(member ? kick_person(call, member) : kick_seat(call, name)))
        return false;
    referee_run(call->room);
    return true;
}

static bool find_seat(struct call *call, const char *name, struct seat_index *place)
{
    struct quoted quoted = refusal_quote(name);
    return seating_find(call->room, name, place) ||
           call_refuse(call, CODE_NO_SUCH_PLAYER, "\"%s\" has no seat here.", quoted.text);
}

static bool offers_swap(const struct room *room)
{
    size_t seated_teams = 0;
    for (size_t team = 0; team < room->team_count; team++)
        seated_teams += room->teams[team].count > 0;
    return seated_teams > 1 && !seating_keyboard_is_shared(room);
}

static bool handle_swap(struct call *call)
{
    struct seat_index one, other;
    if (!find_seat(call, call_text(call, "name"), &one) ||
        !find_seat(call, json_get_string(call->args, "with", call->player->name), &other))
        return false;
    if (seating_keyboard_is_shared(call->room))
        return call_refuse(call, CODE_FORBIDDEN, "Seats cannot be swapped at one keyboard.");
    if (one.team == other.team)
        return call_refuse(call, CODE_FORBIDDEN, "Those two are on the same team.");
    seating_swap(call->room, one, other);
    referee_run(call->room);
    return true;
}

const struct request hosting_requests[] = {
    {
        .name = "bot",
        .role = ROLE_HOST,
        .fields = FIELDS(ROOM_FIELD, NEEDS("team", TEAM_NUMBER), BOT_FIELDS),
        .barred = bars_bot,
        .offered = offers_bot,
        .handle = handle_bot,
    },
    {
        .name = "start",
        .role = ROLE_HOST,
        .phase = PHASE_BETWEEN,
        .fields = FIELDS(ROOM_FIELD),
        .barred = bars_start,
        .handle = handle_start,
    },
    {
        .name = "stop",
        .role = ROLE_HOST,
        .fields = FIELDS(ROOM_FIELD),
        .barred = bars_stop,
        .handle = handle_stop,
    },
    {
        .name = "configure",
        .role = ROLE_HOST,
        .phase = PHASE_BETWEEN,
        .fields = FIELDS(ROOM_FIELD, MAY("game", FIELD_STRING), MAY("options", FIELD_OBJECT),
                         SETUP_FIELD),
        .settings = IN_CONFIGURE,
        .barred = bars_configure,
        .handle = handle_configure,
    },
    {
        .name = "kick",
        .role = ROLE_HOST,
        .fields = FIELDS(ROOM_FIELD, NEEDS("name", FIELD_STRING)),
        .handle = handle_kick,
    },
    {
        .name = "swap",
        .role = ROLE_HOST,
        .phase = PHASE_BETWEEN,
        .fields = FIELDS(ROOM_FIELD, NEEDS("name", FIELD_STRING), MAY("with", FIELD_STRING)),
        .offered = offers_swap,
        .handle = handle_swap,
    },
    {0},
};
