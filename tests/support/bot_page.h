/* Runs the programs and the commands of a copy of docs/bots.md as they stand there, under default
 * limits. */
#ifndef TESTS_SUPPORT_BOT_PAGE_H
#define TESTS_SUPPORT_BOT_PAGE_H

#include "tests/support/server.h"

/* Saves, in the server's folder, the first Python block after the page has named the file. Returns
 * how many lines it has. */
long bot_page_save(const char *page, const struct server *server, const char *file);
/* Starts the page's command for that player, with our server in it, and `room` for CODE. */
struct child *bot_page_start(const char *page, const struct server *server, const char *name,
                             const char *room);

void bot_page_play_a_series(const char *page);
/* For a page that has `host.py`, as the first release's does. */
void bot_page_host_a_class(const char *page);

#endif
