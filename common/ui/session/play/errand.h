/* What is still to be done in a room just entered, once its teams are known. */
#ifndef UI_SESSION_PLAY_ERRAND_H
#define UI_SESSION_PLAY_ERRAND_H

#include "ui/session/base/request.h"

/* `words` are the bot to add, or the names to seat. */
void errand_set(struct ui_session *session, const char *room, enum errand errand,
                const char *words);
/* A change of game or of teams brings free places, which are to be filled as the others were. */
void errand_refill(struct ui_session *session, const struct ui_room *room);
/* `event` is the room's latest `room` event. */
void errand_run(struct ui_session *session, const struct ui_room *room, const cJSON *event);

#endif
