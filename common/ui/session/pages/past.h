/* Lists of finished rounds. */
#ifndef UI_SESSION_PAGES_PAST_H
#define UI_SESSION_PAGES_PAST_H

#include "ui/session/base/request.h"

void past_list(struct ui_session *session, struct said said);
/* Opens a `past` request for the rounds that the words ask for, as they follow that command. NULL,
 * having said why, if they make no sense. */
struct pending *past_begin(struct ui_session *session, const char *words, reply_handler *on_ok);
/* Adds a choice for the round of an `ended` event. */
void past_add_ended(struct page *page, const cJSON *event, const struct catalog *catalog);
/* Says why a round was lost, where the server knows more than its result. */
void past_tell_faults(struct ui_session *session, const cJSON *round);

#endif
