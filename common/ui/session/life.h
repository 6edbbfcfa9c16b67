/* The session's life, as ui.c drives it: its start, its connection and its end. */
#ifndef UI_SESSION_LIFE_H
#define UI_SESSION_LIFE_H

#include "ui/session/base/state.h"

struct ui_session *session_new(const struct ui_config *config, int64_t now_ms);
void session_free(struct ui_session *session);

/* One line from the server. */
void session_receive(struct ui_session *session, const char *line, size_t len);
void session_disconnected(struct ui_session *session, int64_t retry_in_ms);
void session_reconnected(struct ui_session *session);
/* Does what follows from the last change; to be called after each. */
void session_follow_up(struct ui_session *session);
/* When that is next due with no change; or NEVER. */
int64_t session_deadline_ms(const struct ui_session *session);
/* Ends it now, keeping the player's seats. */
void session_hang_up(struct ui_session *session);

#endif
