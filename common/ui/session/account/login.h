/* Logging in and out, by a name or a token. */
#ifndef UI_SESSION_ACCOUNT_LOGIN_H
#define UI_SESSION_ACCOUNT_LOGIN_H

#include "ui/session/base/request.h"

void login_begin(struct ui_session *session, const char *name, const char *token);
void login_ask_name(struct ui_session *session);
void login_login(struct ui_session *session, struct said said);
void login_token(struct ui_session *session, struct said said);
void login_logout(struct ui_session *session, struct said said);
/* For the `ok` of a request that ends the login. `pending->text` is what to tell the player. */
void login_on_logged_out(struct ui_session *session, const struct pending *pending,
                         const cJSON *reply);

#endif
