/* Making, changing and deleting an account, and asking for passwords. */
#ifndef UI_SESSION_ACCOUNT_ACCOUNT_H
#define UI_SESSION_ACCOUNT_ACCOUNT_H

#include "ui/session/base/request.h"

void account_register(struct ui_session *session, struct said said);
void account_password(struct ui_session *session, struct said said);
void account_unregister(struct ui_session *session, struct said said);
void account_ask_password(struct ui_session *session, answer_handler *handler,
                          const char *question);
/* Whoever has had a password refused types another at once, and that must be hidden too. A script's
 * next line is no second try. */
bool account_expects_retry(const struct ui_session *session, const cJSON *reply);
void account_wipe_secrets(struct ui_session *session);

#endif
