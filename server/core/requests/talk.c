/* Chat, and not having to hear it. */
#include "base/alloc.h"
#include "core/players/kept.h"
#include "core/players/player_record.h"
#include "core/requests/chat_limits.h"
#include "core/requests/player_lookup.h"
#include "core/requests/table.h"
#include "proto/json_write.h"

/* While a round that counts runs, watchers could coach its players. */
static bool is_among_watchers(const struct call *call)
{
    const struct member *member = call->member;
    return member && !member->teams && room_forbids_help(member->room) &&
           room_is_playing(member->room);
}

static const struct buf *chat_event(const struct call *call, const struct player *to)
{
    struct buf *event = session_event(call->core, "chat");
    if (call->room)
        json_string(event, "room", call->room->id);
    json_flag(event, "team_only", json_get_bool(call->args, "team_only"));
    json_flag(event, "watchers_only", is_among_watchers(call));
    json_string(event, "from", call->player->name);
    if (to)
        json_string(event, "to", to->name);
    json_string(event, "text", call_text(call, "text"));
    json_end_message(event);
    return event;
}

/* The sender is left out, and is sent a copy of their own. */
static void deliver(const struct call *call, const struct buf *event, struct player *to, bool keep)
{
    if (to != call->player && !player_ignores(to, call->player) &&
        (to->session || (keep && kept_has_room_for_chat(to, call->player, call->room))))
        kept_send(to, event);
}

static bool handle_say(struct call *call)
{
    bool to_team = json_get_bool(call->args, "team_only");
    if (call->room && !call->member)
        return call_refuse(call, CODE_FORBIDDEN, "You are not in that room.");
    if (to_team && !(call->member && call->member->teams))
        return call_refuse(call, CODE_FORBIDDEN,
                           "Team chat needs a room in which you have a seat.");
    if (!chat_limits_may_address(call))
        return false;

    const struct buf *event = chat_event(call, NULL);
    session_send(call->session, event);
    if (!call->member) {
        LIST_EACH (struct session, session, &call->core->lobby.listening, in_lobby)
            deliver(call, event, session->player, false);
        return true;
    }
    LIST_EACH (struct member, member, &call->member->room->members, in_room)
        if (is_among_watchers(call) ? !member->teams
                                    : !to_team || member->teams & call->member->teams)
            deliver(call, event, member->player, !member->room->policy->absence_forfeits);
    return true;
}

static bool tell(struct call *call, struct player *to)
{
    if (!to)
        return player_lookup_refuse_name(call);
    if (!to->session && !kept_has_room_for_chat(to, call->player, false))
        return call_refuse(call, CODE_TOO_MANY, "No more can be kept for %s until they are back.",
                           to->name);
    if (!chat_limits_may_address(call))
        return false;
    const struct buf *event = chat_event(call, to);
    session_send(call->session, event);
    deliver(call, event, to, true);
    return true;
}

static bool handle_tell(struct call *call)
{
    return player_lookup_addressee(call, tell);
}

static bool reply_ignored(struct call *call)
{
    const struct vec *ignored = &call->player->ignored;
    json_array(call->reply, "ignored");
    for (size_t i = 0; i < ignored->count; i++)
        json_string(call->reply, NULL, ignored->items[i]);
    json_end_array(call->reply);
    return true;
}

static bool handle_ignore(struct call *call)
{
    struct player *player = call->player;
    const char *name = call_text(call, "name");
    if (!name)
        return reply_ignored(call);
    if (!player_lookup_check_name(call))
        return false;
    if (player_find_ignored(player, name) >= 0)
        return reply_ignored(call);
    if (player->ignored.count == MAX_IGNORED)
        return call_refuse(call, CODE_TOO_MANY, "You can ignore %d names at most.", MAX_IGNORED);
    vec_push(&player->ignored, alloc_text(name));
    player_save(player);
    return reply_ignored(call);
}

static bool handle_unignore(struct call *call)
{
    int index = player_find_ignored(call->player, call_text(call, "name"));
    if (index >= 0) {
        free(vec_remove(&call->player->ignored, (size_t)index));
        player_save(call->player);
    }
    return reply_ignored(call);
}

const struct request talk_requests[] = {
    {
        .name = "say",
        .role = ROLE_USER,
        .fields = FIELDS(MAY("room", FIELD_ROOM), NEEDS("text", FIELD_CHAT),
                         MAY("team_only", FIELD_BOOL)),
        .handle = handle_say,
    },
    {
        .name = "tell",
        .role = ROLE_USER,
        .fields = FIELDS(ADDRESSEE_FIELDS, NEEDS("text", FIELD_CHAT)),
        .handle = handle_tell,
    },
    {
        .name = "ignore",
        .role = ROLE_USER,
        .fields = FIELDS(MAY("name", FIELD_STRING)),
        .handle = handle_ignore,
    },
    {
        .name = "unignore",
        .role = ROLE_USER,
        .fields = FIELDS(NEEDS("name", FIELD_STRING)),
        .handle = handle_unignore,
    },
    {0},
};
