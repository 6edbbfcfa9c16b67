#include "ui/session/account/account.h"

#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/base/json_in.h"
#include "ui/session/account/login.h"

#define WAY_OUT "An empty line cancels."

void account_ask_password(struct ui_session *session, answer_handler *handler, const char *question)
{
    if (!session->warned_of_plain_text)
        session_notify(session, "This connection is not encrypted, so use a password that you "
                                "use nowhere else.");
    session->warned_of_plain_text = true;
    session_question(session, QUESTION_SECRET, handler, "%s", question);
}

bool account_expects_retry(const struct ui_session *session, const cJSON *reply)
{
    enum code code = request_error_code(reply);
    return !session->scripted && (code == CODE_BAD_PASSWORD || code == CODE_RATE_LIMITED);
}

void account_wipe_secrets(struct ui_session *session)
{
    if (session->secrets)
        explicit_bzero(session->secrets, sizeof *session->secrets);
    free(session->secrets);
    session->secrets = NULL;
}

static void on_password_set(struct ui_session *session, const struct pending *pending,
                            const cJSON *reply)
{
    (void)pending;
    struct model *model = &session->model;
    if (json_get(reply, "token"))
        json_in_text(model->token, sizeof model->token, reply, "token");
    if (model->account)
        session_inform(session, "Your password is changed, and every other login is ended.");
    else
        session_inform(session, "%s is now your account, with your rounds so far.", model->name);
    model->account = true;
}

static void begin_password_dialogue(struct ui_session *session);
static void ask_new_password(struct ui_session *session);

static void on_password_refused(struct ui_session *session, const struct pending *pending,
                                const cJSON *reply)
{
    request_show_error(session, pending, reply);
    if (account_expects_retry(session, reply))
        begin_password_dialogue(session);
}

static void give_up_dialogue(struct ui_session *session)
{
    session_inform(session, "Nothing was changed.");
    account_wipe_secrets(session);
}

static void try_again(struct ui_session *session, void (*ask_again)(struct ui_session *session))
{
    if (session->scripted)
        give_up_dialogue(session);
    else
        ask_again(session);
}

static void on_password_repeated(struct ui_session *session, const char *password)
{
    const struct secrets *secrets = session->secrets;
    if (!*password) {
        give_up_dialogue(session);
        return;
    }
    if (strcmp(password, secrets->chosen) != 0) {
        session_refuse(session, "The two passwords differ. " WAY_OUT);
        try_again(session, ask_new_password);
        return;
    }
    request_begin(session, *secrets->old ? "password" : "register", on_password_set)->on_error =
        on_password_refused;
    if (*secrets->old)
        json_string(&session->requests, "old", secrets->old);
    json_string(&session->requests, "password", password);
    request_end(session);
    account_wipe_secrets(session);
}

/* False, having asked again or ended the dialogue, if it cannot be a password. */
static bool keep_secret(struct ui_session *session, char to[PASSWORD_MAX_BYTES + 1],
                        const char *text, void (*ask_again)(struct ui_session *session))
{
    size_t len = strlen(text);
    if (len >= PASSWORD_MIN_BYTES && len <= PASSWORD_MAX_BYTES) {
        memcpy(to, text, len + 1);
        return true;
    }
    if (len == 0) {
        give_up_dialogue(session);
        return false;
    }
    session_refuse(session, "A password has %d to %d characters. " WAY_OUT, PASSWORD_MIN_BYTES,
                   PASSWORD_MAX_BYTES);
    try_again(session, ask_again);
    return false;
}

static void on_password_chosen(struct ui_session *session, const char *password)
{
    if (keep_secret(session, session->secrets->chosen, password, ask_new_password))
        account_ask_password(session, on_password_repeated, "The same password again:");
}

static void ask_new_password(struct ui_session *session)
{
    char question[UI_PHRASE_SIZE];
    snprintf(question, sizeof question, "%s (at least %d characters):",
             session->model.account ? "New password" : "Choose a password", PASSWORD_MIN_BYTES);
    account_ask_password(session, on_password_chosen, question);
}

static void on_old_password(struct ui_session *session, const char *password)
{
    if (keep_secret(session, session->secrets->old, password, begin_password_dialogue))
        ask_new_password(session);
}

static void begin_password_dialogue(struct ui_session *session)
{
    account_wipe_secrets(session);
    session->secrets = alloc_zeroed(1, sizeof *session->secrets);
    if (session->model.account)
        account_ask_password(session, on_old_password, "Your present password:");
    else
        ask_new_password(session);
}

static bool require_account(struct ui_session *session)
{
    if (!session->model.account)
        session_refuse(session, "You are a guest. Type register to make an account.");
    return session->model.account;
}

void account_register(struct ui_session *session, struct said said)
{
    (void)said;
    if (session->model.account)
        session_refuse(session, "You have an account already. To change its password: password");
    else
        begin_password_dialogue(session);
}

void account_password(struct ui_session *session, struct said said)
{
    (void)said;
    if (require_account(session))
        begin_password_dialogue(session);
}

static void on_unregister_refused(struct ui_session *session, const struct pending *pending,
                                  const cJSON *reply)
{
    request_show_error(session, pending, reply);
    if (account_expects_retry(session, reply))
        account_unregister(session, (struct said){.word = "unregister", .rest = ""});
}

static void on_last_password(struct ui_session *session, const char *password)
{
    if (!*password)
        return;
    struct pending *pending = request_begin(session, "unregister", login_on_logged_out);
    pending->on_error = on_unregister_refused;
    text_copy(pending->text, sizeof pending->text, "Your account is deleted.");
    json_string(&session->requests, "password", password);
    request_end(session);
}

void account_unregister(struct ui_session *session, struct said said)
{
    (void)said;
    if (require_account(session))
        account_ask_password(session, on_last_password,
                             "Your password, to delete the account for good:");
}
