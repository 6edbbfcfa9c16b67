/* What each of the server's events does to the model, and what the player is told of it. */
#ifndef UI_SESSION_EVENTS_H
#define UI_SESSION_EVENTS_H

#include "ui/session/request.h"

void events_receive(struct ui_session *session, const char *type, const cJSON *event);
/* Drops the invitation to a room, if there is one. */
void events_drop_invitation(struct ui_session *session, const char *room);

#endif
