/* A tournament's page, which the full screen keeps up to date while it is open. */
#ifndef UI_SESSION_TOURNAMENTS_TOURNAMENT_PAGE_H
#define UI_SESSION_TOURNAMENTS_TOURNAMENT_PAGE_H

#include "ui/session/base/request.h"

/* With the boards of that stage, or the current for 0, and the standings after that cursor. */
void tournament_page_show(struct ui_session *session, const char *id, int stage, const char *after);
/* Follows the tournament while it is being looked at, and fetches its page when that is stale. */
void tournament_page_follow_up(struct ui_session *session);
/* When there will next be something for that to do; or NEVER. */
int64_t tournament_page_deadline_ms(const struct ui_session *session);

#endif
