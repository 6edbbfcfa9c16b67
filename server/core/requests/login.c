/* Arriving and leaving: what anyone may ask, logging in, resuming and logging out. */
#include <inttypes.h>

#include "core/dispatch/gate.h"
#include "core/lobby/presence.h"
#include "core/players/name.h"
#include "core/players/player_record.h"
#include "core/players/sanction.h"
#include "core/requests/password.h"
#include "core/requests/player_lookup.h"
#include "core/requests/table.h"
#include "core/rooms/deadline.h"
#include "core/rooms/seating.h"
#include "core/runtime/driver.h"
#include "core/runtime/throttle.h"
#include "core/tournaments/terms.h"
#include "core/tournaments/tournaments.h"
#include "core/wire/bot_json.h"
#include "games/registry.h"
#include "proto/json_write.h"

static bool handle_ping(struct call *call)
{
    (void)call;
    return true;
}

static void describe_page(struct page_place page, struct buf *out)
{
    if (!page.port)
        return;
    json_object(out, "page");
    json_int(out, "port", page.port);
    if (page.tls)
        json_bool(out, "tls", true);
    json_end_object(out);
}

static bool handle_games(struct call *call)
{
    json_array(call->reply, "games");
    for (size_t i = 0; registry_game(i); i++) {
        json_object(call->reply, NULL);
        game_json_write_game(registry_game(i), call->reply);
        json_end_object(call->reply);
    }
    json_end_array(call->reply);
    describe_page(call->core->config.page, call->reply);
    settings_describe("settings", call->reply);
    tournament_terms_describe(&call->core->config, "tournament_settings", call->reply);
    bot_json_write_levels("levels", call->reply);
    return true;
}

static bool may_enter(struct call *call, const char *name)
{
    const struct sanction *ban = sanction_find(call->session, SANCTION_BAN, name);
    if (ban) {
        call->bye = call->refusal.code = CODE_BANNED;
        sanction_explain(call->core, ban, &call->refusal.message);
        return false;
    }
    return throttle_take(call->session, "login", LOGIN_RATE) ||
           call_refuse(call, CODE_RATE_LIMITED,
                       "Too many logins from your address; wait a moment.");
}

static bool enter(struct call *call, const struct token *token)
{
    const struct player *player = token->player;
    presence_attach(call->session, token);
    json_string(call->reply, "name", player->name);
    json_array(call->reply, "rooms");
    LIST_EACH (struct member, member, &player->memberships, of_player)
        json_string(call->reply, NULL, member->room->id);
    json_end_array(call->reply);
    json_flag(call->reply, "account", player_is_account(player));
    json_flag(call->reply, "operator", name_is_operator(player));
    DRIVER_LOG(call->core, LOG_LEVEL_DEBUG, "login", "name", player->name, "address",
               call->session->address->name);
    return true;
}

static bool enter_with_new_token(struct call *call, struct player *player)
{
    char secret[TOKEN_SIZE];
    const struct token *token = token_issue(player, secret);
    player->is_bot = json_get_bool(call->args, "bot");
    player_save(player);
    json_string(call->reply, "token", secret);
    return enter(call, token);
}

/* When the last seat is lost that another person is waiting on; 0 if there is none. */
static int64_t awaited_until_ms(const struct player *player)
{
    int64_t until_ms = 0;
    LIST_EACH (struct member, member, &player->memberships, of_player) {
        int64_t expiry_ms = deadline_away_ms(member);
        if (member->teams && seating_has_other_person(member, true))
            until_ms = MAX(until_ms, expiry_ms);
    }
    return until_ms;
}

static bool free_name_of(struct call *call, struct player *holder)
{
    if (holder->session)
        return call_refuse(call, CODE_NAME_TAKEN, "%s is here already; pick another name.",
                           holder->name);
    if (tournaments_have_entered(holder))
        return call_refuse(call, CODE_NAME_TAKEN,
                           "%s has entered a tournament. If that is you, resume with your token; "
                           "if not, pick another name.",
                           holder->name);
    int64_t wait_ms = awaited_until_ms(holder) - call->core->now.ms;
    if (wait_ms > 0)
        return call_refuse(call, CODE_NAME_TAKEN,
                           "Someone is waiting for %s to return to a game. The name is free in "
                           "%" PRId64 " s; if it is yours, resume with your token.",
                           holder->name, (wait_ms + SECOND_MS - 1) / SECOND_MS);
    name_make_way(holder);
    player_save(holder);
    presence_note_renamed(holder);
    return true;
}

static bool log_in_guest(struct call *call, const char *name)
{
    const struct account *account = name_account(call->core, name);
    if (account)
        return refuse_field(&call->refusal, CODE_NAME_TAKEN, "password",
                            "%s is a registered name; give its password, or pick another.",
                            account->name);
    struct player *holder = name_holder(call->core, name);
    if (holder && !free_name_of(call, holder))
        return false;
    struct player *player = player_new(call->core, player_new_id(call->core));
    name_take_or_number(player, name);
    return enter_with_new_token(call, player);
}

static bool log_in_account(struct call *call, struct player *player,
                           const struct password_task *done)
{
    (void)done;
    return may_enter(call, player->name) && enter_with_new_token(call, player);
}

static bool check_password(struct call *call, struct player *player)
{
    if (!player || !player_is_account(player))
        return password_refuse(call);
    return password_work(call, player, call_text(call, "password"), NULL, log_in_account);
}

static bool handle_login(struct call *call)
{
    const char *name = call_text(call, "name");
    if (!player_lookup_check_name(call))
        return false;
    if (call_text(call, "password"))
        return player_lookup_by_name(call, name, check_password);
    return may_enter(call, name) && log_in_guest(call, name);
}

static bool resume_as(struct call *call, struct player *player)
{
    char hash[TOKEN_HASH_SIZE];
    token_hash(call_text(call, "token"), hash);
    struct token *token = player ? token_find(call->core, hash) : NULL;
    if (!token)
        return gate_refuse_guess(call, CODE_BAD_TOKEN,
                                 "That token is unknown or has expired; log in again.");
    if (!may_enter(call, player->name))
        return false;
    token_renew(token);
    player_save(player); /* whose name may have been numbered on loading */
    return enter(call, token);
}

static bool handle_resume(struct call *call)
{
    char hash[TOKEN_HASH_SIZE];
    token_hash(call_text(call, "token"), hash);
    return player_lookup_by_token(call, hash, resume_as);
}

static bool handle_logout(struct call *call)
{
    struct player *player = call->player;
    if (json_get_bool(call->args, "everywhere"))
        token_revoke_all(player);
    else
        token_revoke(player, call->session->token);
    if (player_is_account(player)) {
        player_save(player);
    } else {
        presence_leave_rooms(player);
        player_delete(player);
    }
    presence_detach(call->session);
    presence_await_login(call->session);
    return true;
}

const struct request login_requests[] = {
    {.name = "ping", .role = ROLE_ANYONE, .handle = handle_ping},
    {.name = "games", .role = ROLE_ANYONE, .handle = handle_games},
    {
        .name = "login",
        .role = ROLE_STRANGER,
        .fields = FIELDS(NEEDS("name", FIELD_STRING), MAY("password", FIELD_STRING),
                         MAY("bot", FIELD_BOOL)),
        .handle = handle_login,
    },
    {
        .name = "resume",
        .role = ROLE_STRANGER,
        .fields = FIELDS(NEEDS("token", FIELD_STRING)),
        .handle = handle_resume,
    },
    {
        .name = "logout",
        .role = ROLE_USER,
        .fields = FIELDS(MAY("everywhere", FIELD_BOOL)),
        .handle = handle_logout,
    },
    {0},
};
