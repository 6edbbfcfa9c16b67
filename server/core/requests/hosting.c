/* What a room's host can do. */
#include "base/text.h"
#include "core/name.h"
#include "core/referee.h"
#include "core/requests/lookup.h"
#include "core/requests/placing.h"
#include "core/requests/table.h"
#include "core/seating.h"

static bool handle_bot(struct call *call)
{
    size_t team = 0;
    if (call->room->settings.rated)
        return call_refuse(call, CODE_FORBIDDEN, "Built-in bots do not play in rated rooms.");
    if (!placing_read_team(call, call->room->team_count, &team) || !placing_has_place(call, team))
        return false;
    unsigned other_people = seating_people_teams(call->room) & ~call->member->teams;
    if (room_is_playing(call->room) && other_people >> team & 1)
        return call_refuse(call, CODE_FORBIDDEN,
                           "During a round you cannot put a bot on other people's team.");
    int level = text_index(bot_level_names, call_text(call, "level"));
    seating_add_bot(call->room, team, (enum bot_level)level);
    referee_run(call->room);
    return true;
}

static bool handle_start(struct call *call)
{
    if (!referee_can_start(call->room))
        return call_refuse(call, CODE_FORBIDDEN, "%s",
                           call->room->settings.rated
                               ? "Every team needs a player, with nobody away."
                               : "Every team needs a player or a bot first.");
    referee_start_round(call->room);
    referee_run(call->room);
    return true;
}

static bool handle_stop(struct call *call)
{
    struct room *room = call->room;
    if (room->rounds_left == 0)
        return call_refuse(call, CODE_FORBIDDEN, "No more rounds of a series are to come.");
    room->rounds_left = 0;
    room->changes |= CHANGED_STATE | CHANGED_RECORD;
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

/* Nobody is to be held to terms that they never saw. */
static bool terms_are_open(struct call *call)
{
    if (call->room->invited)
        return call_refuse(call, CODE_FORBIDDEN,
                           "A challenge cannot be changed; leave, and make another.");
    return !call->room->settings.rated || !seating_has_other_person(call->member, false) ||
           call_refuse(call, CODE_FORBIDDEN,
                       "A rated room cannot be changed once others are seated.");
}

/* People agreed to another round of what they knew, so their votes are cleared. */
static bool handle_configure(struct call *call)
{
    struct room *room = call->room;
    struct variant variant = room->variant;
    struct settings settings = room->settings;
    if (!terms_are_open(call))
        return false;
    bool new_variant = json_get(call->args, "game") || json_get(call->args, "options");
    if (new_variant && !game_json_read_variant(&variant, call->args, variant.game, &call->refusal))
        return false;
    if (!settings_read(&settings, call->args, &call->refusal) ||
        !teams_fit(call, &variant, settings.team_size))
        return false;

    room->settings = settings;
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
    return !room_is_playing(room) ||
           !(teams & round_teams_in(&room->round) & ~call->member->teams) ||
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
    referee_remove(member, "kicked");
    return true;
}

static bool kick_bot(struct call *call, const char *name)
{
    struct place place;
    if (!seating_find(call->room, name, &place))
        return lookup_refuse_name(call);
    if (!may_unseat(call, 1U << place.team))
        return false;
    seating_remove(call->room, place.team, place.index);
    return true;
}

static bool handle_kick(struct call *call)
{
    const char *name = call_text(call, "name");
    const struct player *player = name_holder(call->core, name);
    struct member *member = player ? room_find_member(call->room, player) : NULL;
    if (!(member ? kick_person(call, member) : kick_bot(call, name)))
        return false;
    referee_run(call->room);
    return true;
}

static bool find_seat(struct call *call, const char *name, struct place *place)
{
    struct quoted quoted = refusal_quote(name);
    return seating_find(call->room, name, place) ||
           call_refuse(call, CODE_NO_SUCH_PLAYER, "\"%s\" has no seat here.", quoted.text);
}

static bool handle_swap(struct call *call)
{
    struct place one, other;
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
        .fields =
            FIELDS(ROOM_FIELD, NEEDS("team", TEAM_NUMBER), NEEDS("level", ONE_OF(bot_level_names))),
        .handle = handle_bot,
    },
    {
        .name = "start",
        .role = ROLE_HOST,
        .phase = PHASE_BETWEEN,
        .fields = FIELDS(ROOM_FIELD),
        .handle = handle_start,
    },
    {.name = "stop", .role = ROLE_HOST, .fields = FIELDS(ROOM_FIELD), .handle = handle_stop},
    {
        .name = "configure",
        .role = ROLE_HOST,
        .phase = PHASE_BETWEEN,
        .fields = FIELDS_AND(settings_changeable_fields, ROOM_FIELD, MAY("game", FIELD_STRING),
                             MAY("options", FIELD_OBJECT)),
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
        .handle = handle_swap,
    },
    {0},
};
