/* One player's dealings with the server: it keeps the model up to date, and turns what the player
 * wants into requests. A mode acts only through the calls here. A button is a command line, such
 * as "play easy" or "again"; ui/command.h has them all. Whatever is refused, here or by the server,
 * arrives in the feed as FEED_ERROR, or in the setup while one is open. */
#ifndef UI_SESSION_SESSION_H
#define UI_SESSION_SESSION_H

#include "ui/model/model.h"

struct ui_session;

const struct model *session_model(const struct ui_session *session);

/* A line that the player typed, which may be empty. It is the answer to the question, a command,
 * or what the location takes: a number of the menu or the page, changes to the setup, a move, yes
 * or no to another round. */
void session_enter(struct ui_session *session, const char *line);
/* A command, never taken for anything else. It drops a question, unless that is for the name. */
PRINTF_LIKE(2, 3) void session_command(struct ui_session *session, const char *format, ...);
/* A move in the room in front, never taken for anything else. */
void session_move(struct ui_session *session, const char *move);
/* Escape: closes the question, or else the page, the setup or the playback. False if none was. */
bool session_back(struct ui_session *session);
/* Whether a request is unanswered. */
bool session_is_busy(const struct ui_session *session);

#endif
