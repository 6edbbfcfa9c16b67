/* What a typed line or a button means, which depends on where the player is. A mode acts only
 * through these calls. A button is a command line, such as "play easy" or "again"; commands.c has
 * them all. Whatever is refused, here or by the server, arrives in the feed as FEED_ERROR, or in
 * the setup while one is open. */
#ifndef UI_SESSION_INPUT_H
#define UI_SESSION_INPUT_H

#include "ui/session/session.h"

/* A line that the player typed, which may be empty. It is the answer to the question, a command,
 * or what the location takes: a number of the menu or the page, changes to the setup, a move, yes
 * or no to another round. */
void input_line(struct ui_session *session, const char *line);
/* A line typed while that field of the setup has the focus. False, having done nothing, unless it
 * is meant as the field's value, be it a good one or a bad one. */
bool input_field(struct ui_session *session, size_t index, const char *line);
/* A command, never taken for anything else. It drops a question, unless that is for the name. */
PRINTF_LIKE(2, 3) void input_command(struct ui_session *session, const char *format, ...);
/* The same, when it is not the player who asks for it: any question stays open. */
void input_run(struct ui_session *session, const char *command);
/* A move in the room in front, never taken for anything else. */
void input_move(struct ui_session *session, const char *move);
/* Escape: closes the question, or else the page, the setup or the playback. False if none was. */
bool input_back(struct ui_session *session);
/* Whether a line should wait for the server rather than be entered now. A `scripted` one was
 * written before its prompt was seen, so it waits for that prompt. */
bool input_waits(const struct ui_session *session, const char *line, bool scripted);

#endif
