/* The session's life: its connection, its question, and its end. */

#include "ui/session/session.h"
#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/words.h"
#include "ui/room/released.h"
#include "ui/session/account/account.h"
#include "ui/session/account/login.h"
#include "ui/session/base/request.h"
#include "ui/session/base/told.h"
#include "ui/session/events.h"
#include "ui/session/input.h"
#include "ui/session/life.h"
#include "ui/session/pages/history.h"
#include "ui/session/play/start.h"

static void on_games(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)pending;
    catalog_read(&session->model.catalog, reply);
    if (session->model.catalog.game_count == 0)
        session_fail(session, "This server offers no game.");
}

static void greet(struct ui_session *session, const char *name, const char *token)
{
    session->model.connected = true;
    if (session->model.catalog.game_count == 0) {
        request_begin(session, "games", on_games)->on_error = on_games;
        request_end(session);
    }
    login_begin(session, name, token);
}

static void run_command(struct ui_session *session, const char *command)
{
    input_command(session, "%s", command);
}

struct ui_session *session_new(const struct ui_config *config, int64_t now_ms)
{
    struct ui_session *session = alloc_zeroed(1, sizeof *session);
    struct model *model = &session->model;
    session->run = run_command;
    model->now_ms = now_ms;
    model->hosted = config->hosted;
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
    start_end_seek(session);
    model_free(&session->model);
    vec_free_items(&session->told);
    buf_free(&session->last_words);
    free(session);
}

const struct model *session_model(const struct ui_session *session)
{
    return &session->model;
}

bool session_is_busy(const struct ui_session *session)
{
    return session->pending.count > 0;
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

void session_disconnected(struct ui_session *session, int64_t retry_in_ms)
{
    struct model *model = &session->model;
    if (model->connected)
        session_notify(session, "The connection is lost. Trying to get it back...");
    model->connected = false;
    model->retry_at_ms = model->now_ms + retry_in_ms;
    session->lobby_on = false;
    vec_free_items(&model->invitations);
    request_abandon(session);
}

void session_reconnected(struct ui_session *session)
{
    request_abandon(session);
    session->lobby_on = false;
    greet(session, session->model.name, session->model.token);
}

static void on_listing(struct ui_session *session, const struct pending *pending,
                       const cJSON *reply)
{
    (void)pending;
    if (session->lobby_on)
        listing_read(&session->model.listing, reply, &session->model.catalog);
}

static void follow_lobby(struct ui_session *session)
{
    struct model *model = &session->model;
    bool wanted = session->full_screen && model_location(model) == AT_HOME && !model->page;
    if (wanted == session->lobby_on || !model->connected)
        return;
    session->lobby_on = wanted;
    request_begin(session, "lobby", NULL)->on_error = request_ignore_error;
    json_bool(&session->requests, "on", wanted);
    request_end(session);
    if (wanted) {
        request_begin(session, "rooms", on_listing)->on_error = request_ignore_error;
        request_end(session);
    } else {
        listing_free(&model->listing);
    }
}

void session_follow_up(struct ui_session *session)
{
    if (session->status != UI_RUNNING)
        return;
    if (!session_is_busy(session)) {
        if (session->quitting)
            session_hang_up(session);
        else if (!*session->model.name && session->model.question.kind == QUESTION_NONE)
            login_ask_name(session);
    }
    if (!session->quitting) {
        follow_lobby(session);
        history_missed_moves(session);
    }
    request_fence(session);
}

void session_hang_up(struct ui_session *session)
{
    const struct model *model = &session->model;
    if (session->status != UI_RUNNING)
        return;
    bool seated = false;
    for (size_t i = 0; i < model->rooms.count; i++)
        seated |= ((const struct ui_room *)model->rooms.items[i])->my_team > 0;
    if (seated && model->hosted)
        buf_printf(&session->last_words, "To return to your game, give this as your name: %s\n",
                   model->token);
    else if (seated)
        buf_add_text(&session->last_words, "Your seat is kept for a while, if you come back.\n");
    buf_add_text(&session->last_words, "Goodbye!\n");
    session->status = UI_QUIT;
}
