/* Keeping the model's tournaments up to date, and telling the player what changes. */
#ifndef UI_SESSION_TOURNAMENTS_TOURNAMENT_NEWS_H
#define UI_SESSION_TOURNAMENTS_TOURNAMENT_NEWS_H

#include "ui/session/base/request.h"

/* Reads an entry into the model. */
const struct ui_tournament *tournament_news_keep(struct ui_session *session, const cJSON *entry);
void tournament_news_hear(struct ui_session *session, const cJSON *event);

#endif
