/* Ways to end a round or leave it, which ask first where a slip would be costly. */
#ifndef UI_SESSION_PLAY_LEAVE_H
#define UI_SESSION_PLAY_LEAVE_H

#include "ui/session/base/request.h"

void leave_by_draw(struct ui_session *session, struct said said);
void leave_by_resign(struct ui_session *session, struct said said);
void leave_room(struct ui_session *session, struct said said);
void leave_program(struct ui_session *session, struct said said);
/* A script has ended: leaves the rooms where no round is being played, and quits. */
void leave_after_script(struct ui_session *session);

#endif
