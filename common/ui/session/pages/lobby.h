/* Keeps the lists of rooms, seeks and tournaments up to date while the full screen is at Home. */
#ifndef UI_SESSION_PAGES_LOBBY_H
#define UI_SESSION_PAGES_LOBBY_H

#include "ui/session/base/request.h"

/* To be called after each change. */
void lobby_follow_up(struct ui_session *session);
/* When that is next due with no change; or NEVER. */
int64_t lobby_deadline_ms(const struct ui_session *session);

#endif
