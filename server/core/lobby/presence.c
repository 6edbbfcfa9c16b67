#include "core/lobby/presence.h"

#include "core/lobby/lobby_chat.h"
#include "core/lobby/pairing.h"
#include "core/lobby/room_list.h"
#include "core/players/kept.h"
#include "core/players/player_record.h"
#include "core/players/renewal.h"
#include "core/referee/publish.h"
#include "core/referee/referee.h"
#include "core/rooms/observer.h"
#include "core/runtime/driver.h"

enum { LOGINS_IN_A_SECOND = 100000 }; /* at most */

static void on_login_deadline(struct timer *timer)
{
    presence_dismiss(CONTAINER_OF(timer, struct session, login_deadline), CODE_LOGIN_TIMEOUT,
                     "You did not log in in time. Connect again when you are ready.");
}

void presence_await_login(struct session *session)
{
    struct core *core = session->core;
    session->login_deadline.fire = on_login_deadline;
    timer_wake_by(&core->runtime.timers, &session->login_deadline, core->now.ms + LOGIN_WITHIN_MS);
}

/* Parts a session from its player, with no word to the rooms. The caller releases the player. */
static struct player *unlink_player(struct session *session)
{
    struct player *player = session->player;
    pairing_cancel(session);
    room_list_follow(session, false);
    paging_remove(&session->core->lobby.online, &session->online);
    renewal_schedule(session->core);
    session->player = NULL;
    player->session = NULL;
    lobby_chat_update(session);
    OBSERVERS_TELL(session->core, player_departed, player);
    return player;
}

static void link_player(struct session *session, const struct token *token)
{
    struct core *core = session->core;
    session->player = player_hold(token->player);
    session->player->session = session;
    memcpy(session->token, token->hash, sizeof session->token);
    session->online.serial = ++core->lobby.logins;
    session->login_order =
        core->now.unix_s * LOGINS_IN_A_SECOND + core->lobby.logins % LOGINS_IN_A_SECOND;
    paging_add(&core->lobby.online, &session->online);
    renewal_schedule(core);
    timer_stop(&core->runtime.timers, &session->login_deadline);
    lobby_chat_update(session);
}

void presence_attach(struct session *session, const struct token *token)
{
    struct player *player = token->player;
    struct session *older = player->session;
    if (older) {
        player_release(unlink_player(older));
        presence_dismiss(older, CODE_REPLACED, "You have connected from somewhere else.");
    }
    link_player(session, token);
    LIST_EACH (struct member, member, &player->memberships, of_player) {
        member->owed = CHANGED_ROOM | CHANGED_STATE;
        if (!older)
            member->room->changes |= CHANGED_ROOM;
        referee_run(member->room);
        publish_owed(member);
    }
    LIST_EACH (struct room, room, &player->invitations, invitation)
        publish_challenge(room);
    OBSERVERS_TELL(session->core, player_arrived, player);
    kept_deliver(player);
}

void presence_detach(struct session *session)
{
    if (!session->player)
        return;
    struct player *player = unlink_player(session);
    player->away_since_ms = session->core->now.ms;
    LIST_EACH (struct member, member, &player->memberships, of_player) {
        struct room *room = member->room;
        if (member->teams || member == room->host)
            room->changes |= CHANGED_ROOM;
        else
            room_remove_member(member);
        referee_run(room);
    }
    if (token_renew(map_get(&session->core->players.tokens, session->token)))
        player_save(player);
    player_release(player);
}

void presence_end(struct session *session)
{
    timer_stop(&session->core->runtime.timers, &session->login_deadline);
    if (session->parked)
        session->abandon(session);
    presence_detach(session);
}

void presence_dismiss(struct session *session, enum code code, const char *message)
{
    if (session->closing)
        return;
    DRIVER_LOG(session->core, LOG_LEVEL_DEBUG, "bye", "address", session->address->name, "code",
               code_name(code));
    session_say_bye(session, code, message);
    presence_end(session);
}

void presence_leave_rooms(struct player *player)
{
    OBSERVERS_TELL(player->core, player_quitting, player);
    LIST_EACH (struct member, member, &player->memberships, of_player) {
        struct room *room = member->room;
        referee_remove(member, LEFT_BY_CHOICE);
        referee_run(room);
    }
    LIST_EACH (struct room, room, &player->invitations, invitation)
        referee_close(room, "declined");
}

void presence_note_renamed(struct player *player)
{
    LIST_EACH (struct member, member, &player->memberships, of_player) {
        member->room->changes |=
            CHANGED_ROOM | (room_is_playing(member->room) ? CHANGED_STATE : 0U);
        referee_run(member->room);
    }
    LIST_EACH (struct room, room, &player->invitations, invitation) {
        room->changes |= CHANGED_ROOM;
        referee_run(room);
    }
}
