/* What operators can do. Every act is logged. */
#include "base/text.h"
#include "core/lobby/presence.h"
#include "core/players/name.h"
#include "core/players/player_record.h"
#include "core/players/sanction.h"
#include "core/referee/referee.h"
#include "core/requests/password.h"
#include "core/requests/player_lookup.h"
#include "core/requests/table.h"
#include "core/runtime/driver.h"
#include "proto/json_write.h"

enum { RESET_PASSWORD_LEN = 12 };

static bool log_act(const struct call *call, const char *target)
{
    DRIVER_LOG(call->core, LOG_LEVEL_WARN, "moderation", "act", call->request->name, "operator",
               call->player->name, "target", target, "reason",
               json_get_string(call->args, "reason", ""));
    return true;
}

static bool spare_operator(struct call *call, const char *name)
{
    const struct account *account = name_account(call->core, name);
    return !account || !account->is_operator ||
           call_refuse(call, CODE_FORBIDDEN, "%s is an operator.", account->name);
}

static bool read_target(struct call *call, char target[ADDRESS_SIZE])
{
    const char *name = call_text(call, "name");
    const char *address = call_text(call, "address");
    if (!name == !address)
        return call_refuse(call, CODE_BAD_REQUEST, "Give either a \"name\" or an \"address\".");
    if (address)
        return address_canonical(address, target) ||
               refuse_field(&call->refusal, CODE_BAD_REQUEST, "address",
                            "\"address\" must be a numeric IPv4 or IPv6 address.");
    text_copy(target, ADDRESS_SIZE, name);
    return player_lookup_check_name(call) && spare_operator(call, name);
}

static bool is_target(const struct session *session, const char *target)
{
    const struct player *player = session->player;
    if (player && name_is_operator(player))
        return false;
    return strcmp(session->address->name, target) == 0 ||
           (player && name_holder(session->core, target) == player);
}

static size_t dismiss_all(struct core *core, const char *target, enum code code,
                          const char *message)
{
    size_t count = 0;
    LIST_EACH (struct session, session, &core->runtime.sessions, in_core)
        if (!session->closing && is_target(session, target)) {
            presence_dismiss(session, code, message);
            count++;
        }
    return count;
}

static bool impose(struct call *call, struct sanction *sanction)
{
    int64_t seconds = json_get_int(call->args, "seconds", 0);
    sanction->until_s = seconds ? call->core->now.unix_s + seconds : 0;
    text_copy(sanction->reason, sizeof sanction->reason, json_get_string(call->args, "reason", ""));
    if (!read_target(call, sanction->target))
        return false;
    if (!sanction_impose(call->core, sanction))
        return call_refuse(call, CODE_TOO_MANY, "There are %d mutes and bans; lift some first.",
                           MAX_SANCTIONS);
    return log_act(call, sanction->target);
}

static bool handle_mute(struct call *call)
{
    return impose(call, &(struct sanction){.kind = SANCTION_MUTE});
}

static bool handle_ban(struct call *call)
{
    struct sanction ban = {.kind = SANCTION_BAN};
    if (!impose(call, &ban))
        return false;
    struct buf message = {0};
    sanction_explain(call->core, &ban, &message);
    dismiss_all(call->core, ban.target, CODE_BANNED, message.data);
    buf_free(&message);
    return true;
}

static bool lift(struct call *call, enum sanction_kind kind)
{
    char target[ADDRESS_SIZE];
    if (!read_target(call, target))
        return false;
    if (!sanction_lift(call->core, kind, target))
        return call_refuse(call, CODE_NO_SUCH_PLAYER, "There is nothing to lift from %s.", target);
    return log_act(call, target);
}

static bool handle_unmute(struct call *call)
{
    return lift(call, SANCTION_MUTE);
}

static bool handle_unban(struct call *call)
{
    return lift(call, SANCTION_BAN);
}

static bool handle_sanctions(struct call *call)
{
    json_array(call->reply, "sanctions");
    sanction_write_all(call->core, call->reply);
    json_end_array(call->reply);
    return true;
}

static bool handle_disconnect(struct call *call)
{
    char target[ADDRESS_SIZE];
    if (!read_target(call, target))
        return false;
    const char *reason = json_get_string(call->args, "reason", "");
    struct buf message = {0};
    buf_printf(&message, "An operator has disconnected you%s%s", reason[0] ? ": " : ".", reason);
    size_t count = dismiss_all(call->core, target, CODE_KICKED, message.data);
    buf_free(&message);
    return count > 0 ? log_act(call, target)
                     : call_refuse(call, CODE_NO_SUCH_PLAYER, "%s is not connected.", target);
}

static bool finish_reset(struct call *call, struct player *player, const struct password_task *done)
{
    password_adopt(player, done);
    token_revoke_all(player);
    player_save(player);
    if (player->session)
        presence_dismiss(player->session, CODE_KICKED, "An operator has reset your password.");
    json_string(call->reply, "password", password_fresh(done));
    return log_act(call, player->name);
}

static bool reset_password_of(struct call *call, struct player *player)
{
    if (!player || !player_is_account(player))
        return call_refuse(call, CODE_NO_SUCH_PLAYER, "There is no account of that name.");
    char password[RESET_PASSWORD_LEN + 1];
    driver_random_text(call->core, password, RESET_PASSWORD_LEN);
    return password_work(call, player, NULL, password, finish_reset);
}

static bool handle_reset(struct call *call)
{
    const char *name = call_text(call, "name");
    return spare_operator(call, name) && player_lookup_by_name(call, name, reset_password_of);
}

static bool set_role(struct call *call, bool is_operator)
{
    struct account *account = name_account(call->core, call_text(call, "name"));
    if (!account)
        return call_refuse(call, CODE_NO_SUCH_PLAYER, "There is no account of that name.");
    if (!is_operator && account->id == call->player->id)
        return call_refuse(call, CODE_FORBIDDEN, "Another operator must revoke your role.");
    name_set_operator(call->core, account, is_operator);
    json_flag(call->reply, "until_restart", !is_operator && account->is_by_flag);
    const struct player *player = player_find(call->core, account->id);
    struct buf *event = session_event(call->core, "role");
    json_bool(event, "operator", is_operator);
    json_end_message(event);
    session_send(player ? player->session : NULL, event);
    return log_act(call, account->name);
}

static bool handle_grant(struct call *call)
{
    return set_role(call, true);
}

static bool handle_revoke(struct call *call)
{
    return set_role(call, false);
}

static bool handle_close(struct call *call)
{
    log_act(call, room_name_for_log(call->room));
    referee_close(call->room, "closed");
    return true;
}

static bool handle_announce(struct call *call)
{
    struct buf *event = session_event(call->core, "notice");
    json_string(event, "from", call->player->name);
    json_string(event, "text", call_text(call, "text"));
    json_end_message(event);
    LIST_EACH (struct session, session, &call->core->runtime.sessions, in_core)
        if (session->player)
            session_broadcast(session, event);
    return log_act(call, call_text(call, "text"));
}

#define TARGET_FIELDS MAY("name", FIELD_STRING), MAY("address", FIELD_STRING)
#define REASON_FIELD MAY("reason", FIELD_CHAT)

static const struct field name_fields[] = {NEEDS("name", FIELD_STRING), {0}};
static const struct field target_fields[] = {TARGET_FIELDS, {0}};
static const struct field sanction_fields[] = {
    MAY("seconds", INT_FROM(1, MAX_SANCTION_S)), REASON_FIELD, TARGET_FIELDS, {0}};

const struct request moderation_requests[] = {
    {.name = "mute", .role = ROLE_OPERATOR, .fields = sanction_fields, .handle = handle_mute},
    {.name = "ban", .role = ROLE_OPERATOR, .fields = sanction_fields, .handle = handle_ban},
    {.name = "unmute", .role = ROLE_OPERATOR, .fields = target_fields, .handle = handle_unmute},
    {.name = "unban", .role = ROLE_OPERATOR, .fields = target_fields, .handle = handle_unban},
    {.name = "sanctions", .role = ROLE_OPERATOR, .handle = handle_sanctions},
    {
        .name = "disconnect",
        .role = ROLE_OPERATOR,
        .fields = FIELDS(REASON_FIELD, TARGET_FIELDS),
        .handle = handle_disconnect,
    },
    {.name = "reset", .role = ROLE_OPERATOR, .fields = name_fields, .handle = handle_reset},
    {.name = "grant", .role = ROLE_OPERATOR, .fields = name_fields, .handle = handle_grant},
    {.name = "revoke", .role = ROLE_OPERATOR, .fields = name_fields, .handle = handle_revoke},
    {.name = "close", .role = ROLE_OPERATOR, .fields = FIELDS(ROOM_FIELD), .handle = handle_close},
    {
        .name = "announce",
        .role = ROLE_OPERATOR,
        .fields = FIELDS(NEEDS("text", FIELD_CHAT)),
        .handle = handle_announce,
    },
    {0},
};
