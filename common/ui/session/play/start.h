/* Opening a setup, and sending what it leads to. */
#ifndef UI_SESSION_PLAY_START_H
#define UI_SESSION_PLAY_START_H

#include "ui/session/base/request.h"

void start_local(struct ui_session *session, struct said said);
void start_play(struct ui_session *session, struct said said);
void start_computer(struct ui_session *session, struct said said);
void start_create(struct ui_session *session, struct said said);
void start_seek(struct ui_session *session, struct said said);
void start_challenge(struct ui_session *session, struct said said);
void start_change(struct ui_session *session, struct said said);
void start_tournament(struct ui_session *session, struct said said);
void start_go(struct ui_session *session, struct said said);

#endif
