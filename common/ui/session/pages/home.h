/* What Home leads to: a game, what waits for the player, and all the rest. */
#ifndef UI_SESSION_PAGES_HOME_H
#define UI_SESSION_PAGES_HOME_H

#include "ui/session/base/request.h"

void home_game(struct ui_session *session, struct said said);
void home_waiting(struct ui_session *session, struct said said);
/* Lists what the full screen has no button for. */
void home_more(struct ui_session *session);

#endif
