/* What each of the server's events does to the model, and what the player is told of it. */
#ifndef UI_SESSION_EVENTS_H
#define UI_SESSION_EVENTS_H

#include "ui/session/base/request.h"

void events_receive(struct ui_session *session, const char *type, const cJSON *event);

#endif
