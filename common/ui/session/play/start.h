/* Ways into a room. */
#ifndef UI_SESSION_PLAY_START_H
#define UI_SESSION_PLAY_START_H

#include "ui/session/base/request.h"

void start_local(struct ui_session *session, struct said said);
void start_play(struct ui_session *session, struct said said);
void start_create(struct ui_session *session, struct said said);
void start_seek(struct ui_session *session, struct said said);
void start_challenge(struct ui_session *session, struct said said);
void start_change(struct ui_session *session, struct said said);
void start_go(struct ui_session *session, struct said said);
void start_enter(struct ui_session *session, struct said said);
void start_unseek(struct ui_session *session, struct said said);
void start_room(struct ui_session *session, struct said said);
void start_end_seek(struct ui_session *session);
/* Asks whether to play the game that is sought against a bot instead. */
void start_offer_bot(struct ui_session *session);
void start_seek_again(struct ui_session *session);
/* `event` is the room's latest `room` event. */
void start_run_errand(struct ui_session *session, const struct ui_room *room, const cJSON *event);

#endif
