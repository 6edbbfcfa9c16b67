/* Coming into a room, and moving between the player's rooms. */
#ifndef UI_SESSION_PLAY_ENTER_H
#define UI_SESSION_PLAY_ENTER_H

#include "ui/session/base/request.h"

void enter_by_code(struct ui_session *session, struct said said);
void enter_other_room(struct ui_session *session, struct said said);
void enter_waiting_room(struct ui_session *session, struct said said);
/* Brings the reply's room to the front; NULL if it cannot be kept. */
struct ui_room *enter_arrive(struct ui_session *session, const cJSON *reply);

#endif
