/* What only an operator may do. */
#ifndef UI_SESSION_ACCOUNT_OPERATOR_H
#define UI_SESSION_ACCOUNT_OPERATOR_H

#include "ui/session/base/request.h"

void operator_sanction(struct ui_session *session, struct said said);
void operator_reset(struct ui_session *session, struct said said);
void operator_close(struct ui_session *session, struct said said);
void operator_role(struct ui_session *session, struct said said);
void operator_announce(struct ui_session *session, struct said said);

#endif
