#include "ui/session/life.h"

#include "base/alloc.h"
#include "base/text.h"
#include "base/time_units.h"
#include "ui/base/words.h"
#include "ui/room/released.h"
#include "ui/session/account/account.h"
#include "ui/session/account/login.h"
#include "ui/session/base/request.h"
#include "ui/session/base/told.h"
#include "ui/session/events.h"
#include "ui/session/input.h"
#include "ui/session/pages/history.h"
#include "ui/session/pages/lobby.h"
#include "ui/session/pages/save.h"
#include "ui/session/play/seek.h"
#include "ui/session/session.h"
#include "ui/session/tournaments/tournament_page.h"

enum { FIRST_STRENGTH = 2 };

/* The server may have been upgraded since the last connection. */
static void on_games(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)pending;
    struct model *model = &session->model;
    struct catalog old = model->catalog;
    model->catalog = (struct catalog){0};
    catalog_read(&model->catalog, reply);
    if (model->catalog.game_count == 0) {
        catalog_free(&model->catalog);
        model->catalog = old;
        session_fail(session, "This server offers no game.");
        return;
    }
    if (model->setup && !setup_follow_catalog(model->setup))
        model_close_setup(model);
    if (session->seek && !setup_follow_catalog(session->seek))
        seek_forget(session);
    catalog_free(&old);
}

static void greet(struct ui_session *session, const char *name, const char *token)
{
    session->model.connected = true;
    request_begin(session, "games", on_games)->on_error = on_games;
    request_end(session);
    login_begin(session, name, token);
}

struct ui_session *session_new(const struct ui_config *config, int64_t now_ms)
{
    struct ui_session *session = alloc_zeroed(1, sizeof *session);
    struct model *model = &session->model;
    session->run = input_run;
    model->now_ms = session->last_key_ms = now_ms;
    model->unix_offset_ms = config->unix_s * SECOND_MS - now_ms;
    model->hosted = config->hosted;
    model->encrypted = config->encrypted;
    model->strength = FIRST_STRENGTH;
    session->saver = config->saver;
    text_copy_printable(model->server, sizeof model->server, config->server ? config->server : "");
    session->piped = config->terminal.piped;
    session->warned_of_plain_text = config->encrypted;
    greet(session, config->name ? config->name : "", config->token ? config->token : "");
    return session;
}

void session_free(struct ui_session *session)
{
    request_abandon(session);
    account_wipe_secrets(session);
    seek_forget(session);
    save_forget(session);
    model_free(&session->model);
    vec_free_items(&session->told);
    buf_free(&session->last_words);
    free(session);
}

static void on_bye(struct ui_session *session, const cJSON *bye)
{
    const char *message = json_get_string(bye, "message", "The server closed the connection.");
    const char *passing = "shutdown too_slow too_many rate_limited login_timeout";
    if (session->model.hosted || words_index(passing, json_get_string(bye, "code", "")) < 0)
        session_fail(session, message);
    else
        session_notify(session, "%s", message);
}

void session_receive(struct ui_session *session, const char *line, size_t len)
{
    if (len == 0)
        return;
    cJSON *message = len <= MESSAGE_MAX_BYTES ? json_read(line, len, NULL) : NULL;
    const char *type = json_get_string(message, "type", NULL);
    if (json_get(message, "levels"))
        session->released_server = !json_get(message, "settings");
    if (session->released_server)
        released_complete(message);

    if (!type)
        session_fail(session, "The server sent something that is not in its protocol.");
    else if (strcmp(type, "ok") == 0 || strcmp(type, "error") == 0)
        request_answered(session, message, strcmp(type, "ok") == 0);
    else if (strcmp(type, "bye") == 0)
        on_bye(session, message);
    else if (*session->model.name)
        events_receive(session, type, message);
    told_forget_dropped(session);
    cJSON_Delete(message);
}

static void forget_connection(struct ui_session *session)
{
    request_abandon(session);
    session->lobby_on = false;
    session->standings.followed[0] = '\0';
    if (save_is_under_way(session))
        save_give_up(session, "The connection was lost, so nothing was saved.");
}

void session_disconnected(struct ui_session *session, int64_t retry_in_ms)
{
    struct model *model = &session->model;
    if (model->connected)
        session_notify(session, "The connection is lost. Trying to get it back...");
    model->connected = false;
    model->retry_at_ms = model->now_ms + retry_in_ms;
    vec_free_items(&model->invitations);
    forget_connection(session);
}

void session_reconnected(struct ui_session *session)
{
    forget_connection(session);
    greet(session, session->model.name, session->model.token);
}

/* Home lists what waits, but whoever returns to a live round does not come by it. */
static void finish_returning(struct ui_session *session)
{
    const struct model *model = &session->model;
    if (session->returning && model->room && (model_waiting_room(model) || model->missed))
        session_notify(session, "More waits for you. To see it, type: waiting");
    session->returning = false;
}

int64_t session_deadline_ms(const struct ui_session *session)
{
    int64_t lobby_ms = lobby_deadline_ms(session), page_ms = tournament_page_deadline_ms(session);
    return session->quitting ? NEVER : MIN(lobby_ms, page_ms);
}

void session_follow_up(struct ui_session *session)
{
    if (session->status != UI_RUNNING)
        return;
    if (!session_is_busy(session)) {
        finish_returning(session);
        if (session->quitting)
            session_hang_up(session);
        else if (!*session->model.name && session->model.question.kind == QUESTION_NONE)
            login_ask_name(session);
    }
    if (!session->quitting) {
        lobby_follow_up(session);
        history_missed_moves(session);
        tournament_page_follow_up(session);
    }
    request_fence(session);
}

void session_hang_up(struct ui_session *session)
{
    const struct model *model = &session->model;
    if (session->status != UI_RUNNING)
        return;
    bool seated = false, slow = false;
    for (size_t i = 0; i < model->rooms.count; i++) {
        const struct ui_room *room = model->rooms.items[i];
        *(ui_room_is_slow(room) ? &slow : &seated) |= room->my_team > 0;
    }
    if (slow)
        buf_add_text(&session->last_words, "Your rounds over days go on.\n");
    if (seated && model->hosted)
        buf_printf(&session->last_words, "To return to your game, give this as your name: %s\n",
                   model->token);
    else if (seated)
        buf_add_text(&session->last_words, "Your seat is kept for a while, if you come back.\n");
    buf_add_text(&session->last_words, "Goodbye!\n");
    session->status = UI_QUIT;
}
