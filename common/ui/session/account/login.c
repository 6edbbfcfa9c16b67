#include "ui/session/account/login.h"

#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/base/words.h"
#include "ui/session/account/account.h"
#include "ui/session/play/seek.h"

/* Something short with a dot, such as j.smith, is a name to refuse rather than a token. */
enum { LONGEST_DOTTED_NAME = 15 };

#define TOKEN_ADVICE "If you are cut off, give it as your name to return to your games."

static void show_token(struct ui_session *session)
{
    session_inform(session, "Your token is %s", session->model.token);
    session_inform(session, TOKEN_ADVICE);
}

static bool lists_room(const cJSON *reply, const char *id)
{
    JSON_IN_EACH (item, reply, "rooms", UI_MAX_ROOMS)
        if (cJSON_IsString(item) && words_equal(item->valuestring, id))
            return true;
    return false;
}

static void lose_room(struct ui_session *session, struct ui_room *room)
{
    session_notify(session, "You are no longer in room %s.", room->id);
    model_drop_room(&session->model, room);
}

static void on_watch_refused(struct ui_session *session, const struct pending *pending,
                             const cJSON *reply)
{
    (void)reply;
    struct ui_room *room = model_room(&session->model, pending->text);
    if (room)
        lose_room(session, room);
}

static void watch_again(struct ui_session *session, const struct ui_room *room)
{
    struct pending *pending = request_begin_in(session, "watch", room->id, NULL);
    text_copy(pending->text, sizeof pending->text, room->id);
    pending->on_error = on_watch_refused;
    request_end(session);
}

/* The server keeps seats over a lost connection, but not who was watching. */
static void recover_rooms(struct ui_session *session, const cJSON *reply)
{
    struct model *model = &session->model;
    for (size_t i = model->rooms.count; i-- > 0;) {
        struct ui_room *room = model->rooms.items[i];
        if (lists_room(reply, room->id))
            continue;
        if (room->my_team > 0)
            lose_room(session, room);
        else
            watch_again(session, room);
    }
    JSON_IN_EACH (item, reply, "rooms", UI_MAX_ROOMS) {
        char id[UI_ROOM_SIZE];
        json_in_word(id, sizeof id, item);
        model_add_room(model, id);
    }
    session->returning = true;
}

static void welcome(struct ui_session *session, const char *name_before, bool resumed)
{
    const struct model *model = &session->model;
    if (!*name_before)
        session_inform(session, "%s, %s!", resumed ? "Welcome back" : "Hello", model->name);
    else if (words_equal(name_before, model->name))
        session_notify(session, "Connected again.");
    else
        session_notify(session, "Connected again. Your name was taken, so you are %s.",
                       model->name);
    /* The full screen's Home shows it by itself. */
    if (model->hosted && !resumed && !model->account && !session->full_screen) {
        show_token(session);
        session_inform(session, "Type token to see it again.");
    }
}

/* `pending->text` is the token, if this is a resume. */
static void on_logged_in(struct ui_session *session, const struct pending *pending,
                         const cJSON *reply)
{
    struct model *model = &session->model;
    char name_before[UI_WORD_SIZE];
    text_copy(name_before, sizeof name_before, model->name);
    json_in_word(model->name, sizeof model->name, json_get(reply, "name"));
    if (!*model->name || model->catalog.game_count == 0) {
        model->name[0] = '\0';
        session_fail(session, "The server's answer to the login makes no sense.");
        return;
    }
    bool resumed = !json_get(reply, "token");
    text_copy_printable(model->token, sizeof model->token,
                        json_get_string(reply, "token", pending->text));
    model->account = json_get_bool(reply, "account");
    model->is_operator = json_get_bool(reply, "operator");
    feed_expire_errors(&model->feed);
    welcome(session, name_before, resumed);
    recover_rooms(session, reply);
    seek_again(session);
    if (*session->after_login)
        session_run(session, "%s", session->after_login);
    session->after_login[0] = '\0';
}

static void log_in(struct ui_session *session, const char *name, const char *password);

static void on_login_password(struct ui_session *session, const char *password)
{
    if (*password)
        log_in(session, session->subject, password);
}

/* `pending->text` is the name, and `pending->number` whether a password went with it. */
static void on_login_refused(struct ui_session *session, const struct pending *pending,
                             const cJSON *reply)
{
    enum code code = request_error_code(reply);
    bool account =
        code == CODE_NAME_TAKEN && words_equal(json_get_string(reply, "field", ""), "password");
    if (account)
        session_inform(session, "%s is an account. If it is not yours, just press Enter.",
                       pending->text);
    /* After a ban the server hangs up, and a script's next line would be taken for the name. */
    else if (code == CODE_BANNED || (session->piped && *session->wished_name))
        session_fail(session, json_get_string(reply, "message", "The server refused the name."));
    else
        request_show_error(session, pending, reply);
    if (account || code == CODE_BAD_PASSWORD ||
        (pending->number && account_expects_retry(session, reply))) {
        text_copy(session->subject, sizeof session->subject, pending->text);
        account_ask_password(session, on_login_password, "Password:");
    }
}

static void log_in(struct ui_session *session, const char *name, const char *password)
{
    struct pending *pending = request_begin(session, "login", on_logged_in);
    pending->on_error = on_login_refused;
    pending->number = password != NULL;
    text_copy_printable(pending->text, sizeof pending->text, name);
    json_string(&session->requests, "name", pending->text);
    if (password)
        json_string(&session->requests, "password", password);
    request_end(session);
}

static void on_resume_refused(struct ui_session *session, const struct pending *pending,
                              const cJSON *reply)
{
    bool is_void = request_error_code(reply) == CODE_BAD_TOKEN;
    if (!is_void && *session->model.token) {
        session_fail(session, json_get_string(reply, "message", "The server refused the token."));
        return;
    }
    if (*session->model.name)
        session_notify(session, "The server no longer knows you, so you start afresh.");
    else if (!*session->model.token)
        request_show_error(session, pending, reply);
    seek_forget(session);
    model_forget_player(&session->model);
    if (*session->wished_name)
        log_in(session, session->wished_name, NULL);
}

static void resume(struct ui_session *session, const char *token)
{
    struct pending *pending = request_begin(session, "resume", on_logged_in);
    pending->on_error = on_resume_refused;
    text_copy_printable(pending->text, sizeof pending->text, token);
    json_string(&session->requests, "token", pending->text);
    request_end(session);
}

void login_begin(struct ui_session *session, const char *name, const char *token)
{
    text_copy_printable(session->model.token, sizeof session->model.token, token);
    if (*name)
        text_copy(session->wished_name, sizeof session->wished_name, name);
    if (*token)
        resume(session, token);
    else if (*session->wished_name)
        log_in(session, session->wished_name, NULL);
}

static void on_name(struct ui_session *session, const char *answer)
{
    if (strchr(answer, '.') && strlen(answer) > LONGEST_DOTTED_NAME)
        resume(session, answer);
    else if (*answer)
        log_in(session, answer, NULL);
}

void login_ask_name(struct ui_session *session)
{
    if (!session->model.connected)
        return;
    session->wished_name[0] = '\0';
    session_question(session, QUESTION_NAME, on_name, "What is your name?");
}

void login_token(struct ui_session *session, struct said said)
{
    (void)said;
    if (!session->full_screen) {
        show_token(session);
        return;
    }
    struct page *page = page_new("Your token");
    page_add(page, PAGE_ROW, "%s", session->model.token);
    page_add(page, PAGE_PROSE, TOKEN_ADVICE " Anyone who has it can play as you.");
    model_open_page(&session->model, page);
}

static void forget_player(struct ui_session *session)
{
    seek_forget(session);
    model_forget_player(&session->model);
    session->lobby_on = false;
}

void login_on_logged_out(struct ui_session *session, const struct pending *pending,
                         const cJSON *reply)
{
    (void)reply;
    forget_player(session);
    session_inform(session, "%s", pending->text);
}

void login_logout(struct ui_session *session, struct said said)
{
    if (*said.rest && !words_equal(said.rest, "everywhere")) {
        session_refuse(session, "Type it as: logout [everywhere]");
        return;
    }
    struct pending *pending = request_begin(session, "logout", login_on_logged_out);
    text_copy(pending->text, sizeof pending->text, "You are logged out.");
    json_flag(&session->requests, "everywhere", *said.rest != '\0');
    request_end(session);
}

static void on_logged_out_for_login(struct ui_session *session, const struct pending *pending,
                                    const cJSON *reply)
{
    (void)reply;
    forget_player(session);
    on_name(session, pending->text);
}

static void on_login_confirmed(struct ui_session *session, const char *answer)
{
    if (!words_mean_yes(answer))
        return;
    struct pending *pending = request_begin(session, "logout", on_logged_out_for_login);
    text_copy(pending->text, sizeof pending->text, session->subject);
    request_end(session);
}

void login_login(struct ui_session *session, struct said said)
{
    const struct model *model = &session->model;
    if (!*model->name && !*said.rest) {
        session_inform(session,
                       "Type your account's name, and you will be asked for its password.");
    } else if (!*model->name) {
        session_drop_question(session);
        on_name(session, said.rest);
    } else {
        text_copy(session->subject, sizeof session->subject, said.rest);
        if (session->scripted)
            on_login_confirmed(session, "yes");
        else
            session_question(
                session, QUESTION_YES_NO, on_login_confirmed, "%s %s, and log in? (y/n):",
                model->account ? "Log out of" : "Give up the seats and rounds of", model->name);
    }
}
