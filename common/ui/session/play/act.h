/* Commands for the room in front. */
#ifndef UI_SESSION_PLAY_ACT_H
#define UI_SESSION_PLAY_ACT_H

#include "ui/session/base/request.h"

void act_on_position(struct ui_session *session, struct said said);
void act_on_room(struct ui_session *session, struct said said);
void act_abort(struct ui_session *session, struct said said);
void act_accept(struct ui_session *session, struct said said);
void act_decline(struct ui_session *session, struct said said);
void act_hint(struct ui_session *session, struct said said);
void act_switch(struct ui_session *session, struct said said);
void act_swap(struct ui_session *session, struct said said);
void act_bot(struct ui_session *session, struct said said);
void act_kick(struct ui_session *session, struct said said);

#endif
