/* Finding, making, entering and leaving rooms. */
#include <strings.h>

#include "core/lobby/lobby_chat.h"
#include "core/lobby/room_create.h"
#include "core/lobby/room_list.h"
#include "core/players/name.h"
#include "core/referee/publish.h"
#include "core/referee/referee.h"
#include "core/requests/seat_checks.h"
#include "core/requests/table.h"
#include "core/rooms/member_set.h"
#include "core/rooms/seating.h"
#include "proto/json_write.h"

static bool handle_rooms(struct call *call)
{
    int64_t after;
    if (!call_page(call, &after))
        return false;
    room_list_write_page(call->core, after, call->reply);
    return true;
}

static bool handle_lobby(struct call *call)
{
    room_list_follow(call->session, json_get_bool(call->args, "on"));
    lobby_chat_update(call->session);
    return true;
}

static bool show_room(struct call *call, struct member *member)
{
    json_string(call->reply, "room", member->room->id);
    member->owed = CHANGED_ROOM | CHANGED_STATE;
    referee_run(member->room);
    publish_owed(member);
    return true;
}

static bool handle_create(struct call *call)
{
    struct variant variant;
    struct settings settings;
    size_t team = 0;
    bool watch = json_get_bool(call->args, "watch");
    if (watch && json_get(call->args, "team"))
        return refuse_field(&call->refusal, CODE_BAD_REQUEST, "team", "A watcher has no team.");
    if (!seat_read_terms(call, &variant, &settings) ||
        !seat_read_team(call, variant_side_count(&variant), &team))
        return false;
    struct room *room = room_create_for(call->session, &variant, &settings, &call->refusal);
    if (!room)
        return false;
    return watch ? show_room(call, room->host) : seat_take(call, room->host, team);
}

static bool may_come_in(struct call *call)
{
    if (call->member)
        return true;
    const struct bar *bar = room_find_bar(call->room, call->player);
    if (bar && strcasecmp(bar->name, call->player->name) == 0)
        return call_refuse(call, CODE_FORBIDDEN, "The host has removed you from that room.");
    if (bar)
        return call_refuse(call, CODE_FORBIDDEN,
                           "The host has removed %s from that room, and that could be you. If it "
                           "is not, try again in two minutes.",
                           bar->name);
    return room_create_may_enter(call->player, &call->refusal);
}

static struct member *come_in(const struct call *call)
{
    return call->member ? call->member : room_add_member(call->room, call->player);
}

static bool handle_watch(struct call *call)
{
    if (!call->member && call->room->watcher_count >= MAX_WATCHERS)
        return call_refuse(call, CODE_ROOM_FULL, "That room has as many watchers as it can take.");
    return may_come_in(call) && show_room(call, come_in(call));
}

static size_t smallest_team(const struct room *room)
{
    size_t smallest = 0;
    for (size_t team = 1; team < room->team_count; team++)
        if (seating_free_seats(room, team) > seating_free_seats(room, smallest))
            smallest = team;
    return smallest;
}

static bool has_keyboard_to_share(const struct call *call)
{
    const struct room *room = call->room;
    return call->member && call->member == room->host && !room_is_playing(room) &&
           !room->settings.rated && !seating_has_other_person(call->member, false);
}

static bool may_share_keyboard(struct call *call, size_t team)
{
    if (!json_get(call->args, "team") || call->member->teams >> team & 1)
        return call_refuse(call, CODE_FORBIDDEN, "You have a seat in that room already.");
    return has_keyboard_to_share(call) ||
           call_refuse(call, CODE_FORBIDDEN,
                       "Only the host of an unrated room can take a second team, before "
                       "a round and while no other person is seated.");
}

/* Only in a private room, so that no stranger is shown a name that anyone could have typed. */
static bool join_as(struct call *call, size_t team, const char *name)
{
    struct room *room = call->room;
    if (!has_keyboard_to_share(call) || !room->settings.is_private || room->invited)
        return call_refuse(call, CODE_FORBIDDEN,
                           "Only the host of a private, unrated room can seat someone at their "
                           "keyboard, before a round and while no other person is seated.");
    if (!name_is_valid(name))
        return refuse_field(&call->refusal, CODE_BAD_NAME, "as",
                            "A name is 1 to %d of A-Z, a-z, 0-9, _ and -.", NAME_MAX_LEN);
    if (seating_find(room, name, &(struct seat_index){0}))
        return refuse_field(&call->refusal, CODE_NAME_TAKEN, "as", "%s has a seat already.", name);
    if (!seat_check_free(call, team))
        return false;
    seat_confirm(call, room, team);
    seating_add_local(call->member, team, name);
    referee_run(room);
    return true;
}

static bool is_ignored_in(const struct room *room, const struct player *player)
{
    struct member_set set;
    member_set_gather(room, &set);
    for (size_t i = 0; i < set.count; i++)
        if (set.members[i]->player != player && player_ignores(set.members[i]->player, player))
            return true;
    return false;
}

/* `earlier` is the team that the player has left in the round that is running, or -1. */
static bool may_sit(struct call *call, size_t team, int earlier)
{
    const struct room *room = call->room;
    if (earlier >= 0 && (size_t)earlier != team)
        return call_refuse(call, CODE_FORBIDDEN,
                           "You were on team %d in this round, and cannot change until it is over.",
                           earlier + 1);
    if (earlier < 0 && room_is_playing(room) && room->settings.rated &&
        seating_free_seats(room, team) > 0)
        return call_refuse(call, CODE_FORBIDDEN, "A rated round is running; join when it is over.");
    if (seating_keyboard_is_shared(room))
        return call_refuse(call, CODE_ROOM_FULL,
                           "That room is played at one keyboard; you can watch.");
    if (room->invited && room->invited != call->player && !room->settings.is_private)
        return call_refuse(call, CODE_ROOM_FULL, "That place is kept for %s; you can watch.",
                           room->invited->name);
    if (earlier < 0 && room->settings.rated && room->invited != call->player &&
        is_ignored_in(room, call->player))
        return call_refuse(call, CODE_FORBIDDEN,
                           "You cannot take a seat in that room; you can watch.");
    return seat_check_suits(call, call->player, &room->settings);
}

static bool offers_join(const struct room *room)
{
    bool is_kept = room->invited && !room->settings.is_private;
    return seating_has_free_seat(room) && !seating_keyboard_is_shared(room) && !is_kept;
}

static bool handle_join(struct call *call)
{
    struct room *room = call->room;
    int earlier = room_is_playing(room) ? round_team_of(&room->round, call->player) : -1;
    size_t team = earlier >= 0 ? (size_t)earlier : smallest_team(room);
    if (!may_come_in(call) || !seat_read_team(call, room->team_count, &team))
        return false;
    if (json_get(call->args, "as"))
        return join_as(call, team, call_text(call, "as"));
    bool seated = call->member && call->member->teams;
    if (!(seated ? may_share_keyboard(call, team) : may_sit(call, team, earlier)) ||
        !seat_check_free(call, team))
        return false;
    struct member *member = come_in(call);
    if (room->invited == call->player) {
        room_invite(room, NULL);
        room_reset_closing(room);
    }
    return seat_take(call, member, team);
}

static const char *bars_switch(const struct room *room)
{
    return room->invited && room->side_choice == SIDE_AS_PROMISED
               ? "Your challenge has named your side; leave, and make another."
               : NULL;
}

static bool offers_switch(const struct room *room)
{
    return offers_join(room) && !room->invited;
}

static bool handle_switch(struct call *call)
{
    size_t team = 0;
    if (!seat_read_team(call, call->room->team_count, &team))
        return false;
    if (call->member->teams == 1U << team)
        return seat_confirm(call, call->room, team);
    if (!(call->member->teams >> team & 1) && !seat_check_free(call, team))
        return false;
    seating_remove_person(call->member);
    return seat_take(call, call->member, team);
}

static bool handle_leave(struct call *call)
{
    referee_remove(call->member, LEFT_BY_CHOICE);
    referee_run(call->room);
    return true;
}

const struct request room_requests[] = {
    {.name = "rooms", .role = ROLE_USER, .fields = FIELDS(AFTER_FIELD), .handle = handle_rooms},
    {
        .name = "lobby",
        .role = ROLE_USER,
        .fields = FIELDS(NEEDS("on", FIELD_BOOL)),
        .handle = handle_lobby,
    },
    {
        .name = "create",
        .role = ROLE_USER,
        .fields =
            FIELDS(GAME_FIELDS, SETUP_FIELD, MAY("team", TEAM_NUMBER), MAY("watch", FIELD_BOOL)),
        .settings = IN_CREATE,
        .handle = handle_create,
    },
    {
        .name = "join",
        .role = ROLE_USER,
        .fields = FIELDS(ROOM_FIELD, MAY("team", TEAM_NUMBER), MAY("as", FIELD_STRING)),
        .offered = offers_join,
        .handle = handle_join,
    },
    {
        .name = "watch",
        .role = ROLE_USER,
        .fields = FIELDS(ROOM_FIELD),
        .handle = handle_watch,
    },
    {
        .name = "switch",
        .role = ROLE_SEATED,
        .phase = PHASE_BETWEEN,
        .fields = FIELDS(ROOM_FIELD, NEEDS("team", TEAM_NUMBER)),
        .barred = bars_switch,
        .offered = offers_switch,
        .handle = handle_switch,
    },
    {.name = "leave", .role = ROLE_MEMBER, .fields = FIELDS(ROOM_FIELD), .handle = handle_leave},
    {0},
};
