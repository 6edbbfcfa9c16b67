/* Pages that list what the server knows: rooms, seeks, tournaments, players, rules. */
#ifndef UI_SESSION_PAGES_LISTS_H
#define UI_SESSION_PAGES_LISTS_H

#include "ui/session/base/request.h"

void lists_rooms(struct ui_session *session, struct said said);
void lists_who(struct ui_session *session, struct said said);
void lists_seeks(struct ui_session *session, struct said said);
void lists_tournaments(struct ui_session *session, struct said said);
void lists_rules(struct ui_session *session, struct said said);
void lists_sanctions(struct ui_session *session, struct said said);
void lists_teams(struct ui_session *session, struct said said);
/* For a command that named no game that there is: lists them, each with that command. */
void lists_games(struct ui_session *session, struct said said);
/* Adds a game's rules to the page that is open, once they have come. */
void lists_append_rules(struct ui_session *session, const char *game);

#endif
