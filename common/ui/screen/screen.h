/* The full-screen mode, as ui.c drives it. It draws the session's model, and acts through
 * ui/session/input.h. It exists only while it is the mode in use.
 *
 * ui.c decodes the keys, and keeps for itself Ctrl-C, Ctrl-Z and reports of the terminal's size.
 * It holds keys back while a request is unanswered, so a key never acts on a stale model. */
#ifndef UI_SCREEN_SCREEN_H
#define UI_SCREEN_SCREEN_H

#include "ui/base/config.h"
#include "ui/session/session.h"

struct screen;

/* The session outlives it. The terminal's size is clamped already, and never 0. */
struct screen *screen_new(struct ui_session *session, const struct ui_terminal *terminal);
void screen_free(struct screen *screen);

void screen_set_terminal(struct screen *screen, const struct ui_terminal *terminal);
/* What stands in the input line. */
const char *screen_typed(const struct screen *screen);

/* Adds what brings the terminal up to date, having set it up if this is the first time since
 * screen_new or screen_leave. It is called only after a key, a message, a resize or a deadline. */
void screen_render(struct screen *screen, struct buf *out);
/* Adds what leaves the terminal as it was found; nothing if it is not set up. */
void screen_leave(struct screen *screen, struct buf *out);
/* The next render sets the terminal up again and draws everything. */
void screen_enter(struct screen *screen);
/* When something drawn next changes by itself, after the model's now_ms; or NEVER. */
int64_t screen_deadline_ms(const struct screen *screen);

#endif
