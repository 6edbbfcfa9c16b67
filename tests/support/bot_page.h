/* Runs the programs and the commands of a copy of docs/bots.md as they stand there, under default
 * limits. */
#ifndef TESTS_SUPPORT_BOT_PAGE_H
#define TESTS_SUPPORT_BOT_PAGE_H

void bot_page_play_a_series(const char *page);
void bot_page_host_a_class(const char *page);

#endif
