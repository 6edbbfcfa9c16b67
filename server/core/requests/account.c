/* Making an account, changing its password, and deleting it. */
#include "core/lobby/presence.h"
#include "core/players/name.h"
#include "core/players/player_record.h"
#include "core/requests/password.h"
#include "core/requests/table.h"
#include "core/runtime/driver.h"
#include "core/runtime/throttle.h"
#include "proto/json_write.h"

static void log_account(const struct call *call, const char *event)
{
    DRIVER_LOG(call->core, LOG_LEVEL_INFO, event, "name", call->player->name, "address",
               call->session->address->name);
}

static bool make_account(struct call *call, struct player *player, const struct password_task *done)
{
    password_adopt(player, done);
    name_register(call->core, player->id, player->name);
    player_save(player);
    log_account(call, "registered");
    return true;
}

static bool handle_register(struct call *call)
{
    if (player_is_account(call->player))
        return call_refuse(call, CODE_FORBIDDEN, "You have an account already.");
    if (map_get(&call->core->players.withheld, call->player->name))
        return call_refuse(call, CODE_FORBIDDEN,
                           "That name cannot be registered here; pick another.");
    if (call->core->players.accounts.count >= MAX_ACCOUNTS)
        return call_refuse(call, CODE_TOO_MANY, "This server has no space for more accounts.");
    if (!throttle_take(call->session, "register", REGISTER_RATE))
        return call_refuse(call, CODE_RATE_LIMITED,
                           "Too many accounts have been made from your address; try later.");
    return password_work(call, call->player, NULL, call_text(call, "password"), make_account);
}

static bool change_password(struct call *call, struct player *player,
                            const struct password_task *done)
{
    char secret[TOKEN_SIZE];
    password_adopt(player, done);
    token_revoke_all(player);
    memcpy(call->session->token, token_issue(player, secret)->hash, TOKEN_HASH_SIZE);
    player_save(player);
    json_string(call->reply, "token", secret);
    log_account(call, "password_changed");
    return true;
}

static bool handle_password(struct call *call)
{
    return password_work(call, call->player, call_text(call, "old"), call_text(call, "password"),
                         change_password);
}

/* The flag that appoints an operator goes by name, and a stranger could register it next. */
static bool may_unregister(struct call *call)
{
    const struct account *account = name_account(call->core, call->player->name);
    return !account || !(account->is_operator || account->is_by_flag) ||
           call_refuse(call, CODE_FORBIDDEN,
                       "An operator's account stays until the role is revoked, and --operator no "
                       "longer names it.");
}

static bool delete_account(struct call *call, struct player *player,
                           const struct password_task *done)
{
    (void)done;
    if (!may_unregister(call))
        return false;
    log_account(call, "unregistered");
    presence_leave_rooms(player);
    player_delete(player);
    presence_detach(call->session);
    presence_await_login(call->session);
    return true;
}

static bool handle_unregister(struct call *call)
{
    return may_unregister(call) &&
           password_work(call, call->player, call_text(call, "password"), NULL, delete_account);
}

const struct request account_requests[] = {
    {
        .name = "register",
        .role = ROLE_USER,
        .fields = FIELDS(NEEDS("password", FIELD_STRING)),
        .handle = handle_register,
    },
    {
        .name = "password",
        .role = ROLE_ACCOUNT,
        .fields = FIELDS(NEEDS("old", FIELD_STRING), NEEDS("password", FIELD_STRING)),
        .handle = handle_password,
    },
    {
        .name = "unregister",
        .role = ROLE_ACCOUNT,
        .fields = FIELDS(NEEDS("password", FIELD_STRING)),
        .handle = handle_unregister,
    },
    {0},
};
