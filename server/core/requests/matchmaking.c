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
#include <strings.h>

static void write_activity(const struct player *player, struct buf *out)
{
    bool playing = false;
    const struct room *public_room = NULL;
    LIST_EACH (struct member, member, &player->memberships, of_player) {
        if (member->teams && room_is_playing(member->room) &&
            !member->room->round.clocks.rule.over_days)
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

enum { ANY_SIDE = -1 };

/* The side that the challenger is to play. */
static bool read_side(struct call *call, const struct variant *variant, int *side)
{
    const struct game_side *sides = variant->game->sides;
    const char *name = json_get_string(call->args, "side", sides[0].name);
    int count = (int)variant_side_count(variant);
    for (*side = ANY_SIDE; *side < count; ++*side)
        if (strcasecmp(name, *side == ANY_SIDE ? "random" : sides[*side].name) == 0)
            return true;
    refuse_field(&call->refusal, CODE_BAD_OPTION, "side", "\"side\" must be");
    for (int i = 0; i < count; i++)
        buf_printf(&call->refusal.message, " %s,", sides[i].name);
    return call_refuse(call, CODE_BAD_OPTION, " or random.");
}

static bool challenge(struct call *call, struct player *other)
{
    struct variant variant;
    struct settings settings;
    int side = 0;
    if (!other)
        return player_lookup_refuse_name(call);
    if (!may_challenge(call, other) || !seat_read_terms(call, &variant, &settings) ||
        !read_side(call, &variant, &side) || !seat_check_suits(call, other, &settings) ||
        !chat_limits_may_address(call))
        return false;
    settings.is_private = !cJSON_IsFalse(json_get(call->args, "private"));
    struct room *room = room_create_for(call->session, &variant, &settings, &call->refusal);
    if (!room)
        return false;
    room->is_exclusive = json_get_bool(call->args, "exclusive");
    if (call_text(call, "side"))
        room->side_choice = side == ANY_SIDE ? SIDE_BY_LOT : SIDE_AS_PROMISED;
    int64_t expires_s = json_get_int(call->args, "expires", 0);
    if (expires_s)
        room->closing = (struct closing){.at_ms = call->core->now.ms + expires_s * SECOND_MS,
                                         .cause = CLOSING_EXPIRED};
    room_invite(room, other);
    seat_take(call, room->host, (size_t)MAX(side, 0));
    publish_challenge(room);
    return true;
}

static bool handle_challenge(struct call *call)
{
    return player_lookup_addressee(call, challenge);
}

static bool may_seek(struct call *call)
{
    return room_create_may_enter(call->player, &call->refusal) &&
           (call->session->seek || call->core->lobby.seeks.count < MAX_SEEKS ||
            call_refuse(call, CODE_TOO_MANY, "Too many are waiting to be paired; try later."));
}

static bool handle_seek(struct call *call)
{
    struct variant variant;
    struct settings settings;
    if (!seat_read_terms(call, &variant, &settings) || !may_seek(call))
        return false;
    pairing_seek(call->session, &variant, &settings, json_get_bool(call->args, "exclusive"));
    return true;
}

static bool handle_seeks(struct call *call)
{
    int64_t after;
    if (!call_page(call, &after))
        return false;
    seek_list_write_page(call->core, after, call->reply);
    return true;
}

static bool handle_take(struct call *call)
{
    struct seek *seek = seek_list_find(call->core, call_text(call, "seek"));
    if (!seek)
        return call_refuse(call, CODE_STALE, "That seek is no longer open.");
    if (seek->session == call->session)
        return call_refuse(call, CODE_FORBIDDEN, "That seek is your own.");
    if (!pairing_may_meet(call->player, seek))
        return call_refuse(call, CODE_FORBIDDEN, "You cannot be paired with %s.",
                           seek->session->player->name);
    if (!seat_check_suits(call, call->player, &seek->settings) || !may_seek(call))
        return false;
    pairing_take(call->session, seek);
    return true;
}

static bool handle_unseek(struct call *call)
{
    pairing_cancel(call->session);
    return true;
}

#define EXCLUSIVE_FIELD MAY("exclusive", FIELD_BOOL)

const struct request matchmaking_requests[] = {
    {.name = "who", .role = ROLE_USER, .fields = FIELDS(AFTER_FIELD), .handle = handle_who},
    {
        .name = "challenge",
        .role = ROLE_USER,
        .fields = FIELDS(ADDRESSEE_FIELDS, GAME_FIELDS, SETUP_FIELD, EXCLUSIVE_FIELD,
                         MAY("side", FIELD_STRING), MAY("private", FIELD_BOOL),
                         MAY("expires", INT_FROM(MIN_CHALLENGE_S, KEEP_SLOW_ROOM_S))),
        .settings = IN_CHALLENGE,
        .handle = handle_challenge,
    },
    {
        .name = "seek",
        .role = ROLE_USER,
        .fields = FIELDS(GAME_FIELDS, EXCLUSIVE_FIELD),
        .settings = IN_SEEK,
        .handle = handle_seek,
    },
    {.name = "seeks", .role = ROLE_USER, .fields = FIELDS(AFTER_FIELD), .handle = handle_seeks},
    {
        .name = "take",
        .role = ROLE_USER,
        .fields = FIELDS(NEEDS("seek", FIELD_STRING)),
        .handle = handle_take,
    },
    {.name = "unseek", .role = ROLE_USER, .handle = handle_unseek},
    {0},
};
