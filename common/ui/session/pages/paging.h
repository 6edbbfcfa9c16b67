/* What the lists that come a page at a time have in common. */
#ifndef UI_SESSION_PAGES_PAGING_H
#define UI_SESSION_PAGES_PAGING_H

#include "ui/session/base/request.h"

enum { PAGING_DATE_SIZE = 20 };

/* Whether the word could be a reply's `next`, which is a number. */
bool paging_is_cursor(const char *word);
/* Opens a request for the page after a cursor, or for the first if that is empty. */
struct pending *paging_begin(struct ui_session *session, const char *type, const char *after,
                             reply_handler *on_ok);
/* Opens the page. If the reply has more, the command with its cursor added brings them. */
void paging_open(struct ui_session *session, struct page *page, const char *command,
                 const cJSON *reply);
/* Of a Unix time, in UTC. */
void paging_date(char text[PAGING_DATE_SIZE], const cJSON *object, const char *key);

#endif
