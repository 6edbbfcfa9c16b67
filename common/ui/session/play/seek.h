/* Looking for an opponent, and taking someone else's seek. */
#ifndef UI_SESSION_PLAY_SEEK_H
#define UI_SESSION_PLAY_SEEK_H

#include "ui/session/base/request.h"

void seek_stop(struct ui_session *session, struct said said);
void seek_take(struct ui_session *session, struct said said);

/* For the `ok` of a `seek`, which the open setup describes. */
void seek_on_begun(struct ui_session *session, const struct pending *pending, const cJSON *reply);
void seek_forget(struct ui_session *session);
/* After a reconnect. */
void seek_again(struct ui_session *session);
/* Asks whether to play the game that is sought against a bot instead. */
void seek_offer_bot(struct ui_session *session);

#endif
