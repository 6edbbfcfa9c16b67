#include "core/requests/attach.h"

#include <strings.h>

#include "core/lobby/lobby_chat.h"
#include "core/lobby/pairing.h"
#include "core/lobby/presence.h"
#include "core/lobby/room_list.h"
#include "core/players/sanction.h"
#include "core/players/token.h"
#include "core/referee/publish.h"
#include "core/referee/referee.h"
#include "core/referee/room_json.h"
#include "core/requests/player_lookup.h"
#include "core/tournaments/tournament.h"
#include "proto/json_write.h"

static void describe_seek(const struct seek *seek, struct buf *out)
{
    json_object(out, "seek");
    game_json_write_variant(&seek->variant, out);
    settings_write(&seek->settings, "settings", out);
    json_flag(out, "exclusive", seek->is_exclusive);
    json_end_object(out);
}

static void describe_login(const struct session *session, struct buf *out)
{
    json_string(out, "token", session->token);
    json_int(out, "order", session->login_order);
    json_flag(out, "lobby", session->looking.item != NULL);
    json_array(out, "rooms");
    LIST_EACH (struct member, member, &session->player->memberships, of_player)
        json_string(out, NULL, member->room->id);
    json_end_array(out);
    json_array(out, "follows");
    LIST_EACH (struct tie, tie, &session->player->ties, of_player)
        if (tie->follows)
            json_string(out, NULL, tie->tournament->id);
    json_end_array(out);
    if (session->seek)
        describe_seek(session->seek, out);
}

void attach_describe(const struct session *session, struct buf *out)
{
    json_object(out, NULL);
    if (session->player) {
        json_object(out, "login");
        describe_login(session, out);
        json_end_object(out);
    }
    json_end_object(out);
}

static const cJSON *login_of(const struct call *call)
{
    return json_get(call->args, "login");
}

static bool knows_of(const struct call *call, const struct room *room)
{
    for (const cJSON *id = json_first(login_of(call), "rooms"); cJSON_IsString(id); id = id->next)
        if (strcasecmp(id->valuestring, room->id) == 0)
            return true;
    return false;
}

/* A seat that the record lacks was given by a `paired` that was lost. True if there is one. */
static bool tell_new_seats(const struct call *call, const struct player *player)
{
    bool any = false;
    LIST_EACH (struct member, member, &player->memberships, of_player) {
        if (!member->teams || knows_of(call, member->room))
            continue;
        publish_paired(member, call->session);
        any = true;
    }
    return any;
}

/* Watchers are not stored. Someone who cannot watch again has missed their `left`. */
static void return_to_room(struct session *session, const char *id)
{
    struct room *room = map_get(&session->core->rooms.by_id, id);
    if (room && room_find_member(room, session->player))
        return;
    if (room && !room_find_bar(room, session->player)) {
        struct member *member = room_add_member(room, session->player);
        referee_run(room);
        publish_owed(member);
        return;
    }
    static const struct room forgotten;
    struct buf *event = session_event(session->core, "left");
    json_string(event, "room", id);
    json_string(event, "reason", room ? LEFT_BY_KICK : "closed");
    room_json_write_summary(room ? room : &forgotten, event);
    json_end_message(event);
    session_send(session, event);
}

static void seek_again(struct session *session, const cJSON *seek)
{
    struct variant variant;
    struct settings settings;
    struct refusal unused = {0};
    if (json_get_string(seek, "game", NULL) &&
        game_json_read_variant(&variant, seek, NULL, &unused) &&
        settings_restore(&settings, json_get(seek, "settings")))
        pairing_seek(session, &variant, &settings, json_get_bool(seek, "exclusive"));
    buf_free(&unused.message);
}

static void follow_again(struct player *player, const cJSON *id)
{
    for (; cJSON_IsString(id); id = id->next) {
        struct tournament *tournament = tournament_find(player->core, id->valuestring);
        if (tournament)
            tournament_tie(tournament, player)->follows = true;
    }
}

static bool may_return(struct call *call, const struct token *token)
{
    const struct sanction *ban = sanction_find(call->session, SANCTION_BAN, token->player->name);
    if (ban) {
        call->bye = call->refusal.code = CODE_BANNED;
        sanction_explain(call->core, ban, &call->refusal.message);
        return false;
    }
    const struct session *other = token->player->session;
    if (!other || other->login_order <= json_get_int(login_of(call), "order", 0))
        return true;
    call->bye = CODE_REPLACED;
    return call_refuse(call, CODE_REPLACED, "You have connected from somewhere else.");
}

static bool attach_as(struct call *call, struct player *player)
{
    const cJSON *login = login_of(call);
    struct session *session = call->session;
    const struct token *token =
        player ? token_find(call->core, json_get_string(login, "token", "")) : NULL;
    if (!token)
        return call_refuse(call, CODE_BAD_TOKEN, "Your login has ended. Connect again.");
    if (!may_return(call, token))
        return false;
    bool was_paired = tell_new_seats(call, player);
    presence_attach(session, token);
    session->login_order = json_get_int(login, "order", 0);
    for (const cJSON *id = json_first(login, "rooms"); cJSON_IsString(id); id = id->next)
        return_to_room(session, id->valuestring);
    room_list_follow(session, json_get_bool(login, "lobby"));
    lobby_chat_update(session);
    follow_again(player, json_first(login, "follows"));
    if (json_get(login, "seek") && !was_paired)
        seek_again(session, json_get(login, "seek"));
    return true;
}

static bool handle_attach(struct call *call)
{
    const char *hash = json_get_string(login_of(call), "token", NULL);
    return !hash || player_lookup_by_token(call, hash, attach_as);
}

void attach_begin(struct session *session, const char *record)
{
    static const struct field fields[] = {MAY("login", FIELD_OBJECT), {0}};
    static const struct request row = {
        .name = "attach", .role = ROLE_STRANGER, .fields = fields, .handle = handle_attach};
    cJSON *args = json_read(record, strlen(record), NULL);
    if (args)
        call_begin_silently(session, &row, args);
    else
        presence_dismiss(session, CODE_SHUTDOWN, "The server has lost your place. Connect again.");
}
