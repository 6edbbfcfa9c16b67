/* Pages of statistics, leaders and profiles. */
#ifndef UI_SESSION_PAGES_STATS_H
#define UI_SESSION_PAGES_STATS_H

#include "ui/session/base/request.h"

void stats_show(struct ui_session *session, struct said said);
/* Shows the statistics that the open setup names. */
void stats_accept_setup(struct ui_session *session);
void stats_leaders(struct ui_session *session, struct said said);
void stats_profile(struct ui_session *session, struct said said);

#endif
