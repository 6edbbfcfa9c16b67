/* Gathering rounds or a tournament's results into one text, for a file that the player names. */
#ifndef UI_SESSION_PAGES_SAVE_H
#define UI_SESSION_PAGES_SAVE_H

#include "ui/session/base/request.h"

void save_to_file(struct ui_session *session, struct said said);
/* Gathers what those words name after `save`, and shows it as a page. */
void save_to_page(struct ui_session *session, const char *words);
/* Whether something has been gathered only in part. */
bool save_is_under_way(const struct ui_session *session);
/* Says why nothing is saved. A script then fails, so as not to seem to have succeeded. */
void save_give_up(struct ui_session *session, const char *why);
void save_forget(struct ui_session *session);

#endif
