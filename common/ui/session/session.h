/* One player's dealings with the server: it keeps the model up to date, and turns what the player
 * wants into requests. This is the modes' view of it; they act through input.h. */
#ifndef UI_SESSION_SESSION_H
#define UI_SESSION_SESSION_H

#include "ui/model/model.h"

struct ui_session;

const struct model *session_model(const struct ui_session *session);

/* Whether a request is unanswered. */
bool session_is_busy(const struct ui_session *session);

#endif
