/* Finding someone to play: who is online, challenges and quick pairing. */
#include "core/lobby/pairing.h"
#include "core/lobby/room_create.h"
#include "core/players/name.h"
#include "core/referee/publish.h"
#include "core/requests/chat_limits.h"
#include "core/requests/player_lookup.h"
#include "core/requests/seat_checks.h"
#include "core/requests/table.h"
#include "proto/json_write.h"

static void write_activity(const struct player *player, struct buf *out)
{
    bool playing = false;
    const struct room *public_room = NULL;
    LIST_EACH (struct member, member, &player->memberships, of_player) {
        if (member->teams && room_is_playing(member->room))
            playing = true;
        if (member->teams && !member->room->settings.is_private)
            public_room = member->room;
    }
    json_flag(out, "playing", playing);
    if (public_room)
        json_string(out, "room", public_room->id);
}

static void write_online(struct listing *listing, const void *asker, struct buf *out)
{
    const struct session *session = CONTAINER_OF(listing, struct session, online);
    json_string(out, "name", session->player->name);
    json_flag(out, "account", player_is_account(session->player));
    json_flag(out, "bot", session->player->is_bot);
    write_activity(session->player, out);
    if (name_is_operator(asker))
        json_string(out, "address", session->address->name);
}

static bool handle_who(struct call *call)
{
    int64_t after;
    if (!call_page(call, &after))
        return false;
    json_int(call->reply, "count", (int64_t)call->core->lobby.online.count);
    paging_write(&call->core->lobby.online, after, "players", write_online, call->player,
                 call->reply);
    return true;
}

static bool may_challenge(struct call *call, const struct player *other)
{
    if (other == call->player)
        return call_refuse(call, CODE_FORBIDDEN, "You cannot challenge yourself.");
    LIST_EACH (struct room, room, &other->invitations, invitation)
        if (room->host == room_find_member(room, call->player))
            return call_refuse(call, CODE_FORBIDDEN, "You have challenged %s already.",
                               other->name);
    return other->invitations.count < MAX_ROOMS_BY_PLAYER ||
           call_refuse(call, CODE_TOO_MANY, "%s has too many challenges waiting.", other->name);
}

static bool handle_challenge(struct call *call)
{
    struct variant variant;
    struct settings settings;
    struct player *other = player_lookup_online(call);
    if (!other || !may_challenge(call, other) || !seat_read_terms(call, &variant, &settings) ||
        !seat_check_suits(call, other, &settings) || !chat_limits_may_address(call))
        return false;
    settings.is_private = true;
    struct room *room = room_create_for(call->session, &variant, &settings, &call->refusal);
    if (!room)
        return false;
    room_invite(room, other);
    publish_challenge(room);
    return seat_take(call, room->host, 0);
}

static bool handle_seek(struct call *call)
{
    struct variant variant;
    struct settings settings;
    if (!seat_read_terms(call, &variant, &settings) ||
        !room_create_may_enter(call->player, &call->refusal))
        return false;
    if (!call->session->seek && call->core->lobby.seeks.count >= MAX_SEEKS)
        return call_refuse(call, CODE_TOO_MANY, "Too many are waiting to be paired; try later.");
    pairing_seek(call->session, &variant, &settings);
    return true;
}

static bool handle_unseek(struct call *call)
{
    pairing_cancel(call->session);
    return true;
}

const struct request matchmaking_requests[] = {
    {.name = "who", .role = ROLE_USER, .fields = FIELDS(AFTER_FIELD), .handle = handle_who},
    {
        .name = "challenge",
        .role = ROLE_USER,
        .fields = FIELDS(NEEDS("name", FIELD_STRING), GAME_FIELDS),
        .settings = IN_CHALLENGE,
        .handle = handle_challenge,
    },
    {
        .name = "seek",
        .role = ROLE_USER,
        .fields = FIELDS(GAME_FIELDS),
        .settings = IN_SEEK,
        .handle = handle_seek,
    },
    {.name = "unseek", .role = ROLE_USER, .handle = handle_unseek},
    {0},
};
