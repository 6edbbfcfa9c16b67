/* Line mode, as ui.c drives it: a scrollback that only grows, for pipes, screen readers and plain
 * terminals. It exists only while it is the mode in use. */
#ifndef UI_LINE_LINE_H
#define UI_LINE_LINE_H

#include "term/keys.h"
#include "ui/base/config.h"
#include "ui/session/session.h"

struct line;

/* The session outlives it. The terminal's size is clamped already, and never 0. */
struct line *line_new(struct ui_session *session, const struct ui_terminal *terminal);
void line_free(struct line *line);
void line_set_terminal(struct line *line, const struct ui_terminal *terminal);

/* Prints what has changed in the model. To be called after every change, so that none is missed. */
void line_update(struct line *line);

/* From a raw terminal. */
void line_key(struct line *line, const struct key *key);
const char *line_typed(const struct line *line);
/* A whole line from any other. One that was `scripted` is echoed after its prompt. */
void line_submit(struct line *line, const char *text, bool scripted);

/* Adds what has been printed, and then the prompt. */
void line_render(struct line *line, struct buf *out);
/* Adds what has been printed, and ends at the start of a fresh line. */
void line_leave(struct line *line, struct buf *out);

#endif
