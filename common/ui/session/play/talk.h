/* Chat. */
#ifndef UI_SESSION_PLAY_TALK_H
#define UI_SESSION_PLAY_TALK_H

#include "ui/session/base/request.h"

void talk_say(struct ui_session *session, struct said said);
void talk_tell(struct ui_session *session, struct said said);
void talk_ignore(struct ui_session *session, struct said said);

#endif
