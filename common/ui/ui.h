/* The player's interface: a protocol client with no file descriptor and no clock. Keys and server
 * messages go in; requests and terminal bytes come out. bgclient runs one on a tty, and the server
 * runs one for each telnet user.
 *
 * After any call that feeds it, its owner takes its requests, renders when the terminal can take
 * more, looks at ui_status, and arranges a ui_tick for ui_deadline_ms. */
#ifndef UI_UI_H
#define UI_UI_H

#include <stdbool.h>

#include "base/buf.h"
#include "ui/base/config.h"

struct ui;

/* It takes the server's `hello` as already received. */
struct ui *ui_new(const struct ui_config *config, int64_t now_ms);
void ui_free(struct ui *ui);

/* Sets the time for the calls that follow, and does what has come due. */
void ui_tick(struct ui *ui, int64_t now_ms);
/* NEVER when nothing on the screen changes by itself. */
int64_t ui_deadline_ms(const struct ui *ui);

/* Bytes from the terminal, cut anywhere and free of telnet commands; a line may end in CR, LF,
 * CR LF or CR NUL. Returns how many it took: it stops after a line while that line's requests are
 * unanswered or, when piped, until another line is wanted, and after many lines or keys. Offer
 * all of the rest again until none is taken, and then after messages: a line that is seen to have
 * come together with the one before is taken for a script's, and waits for its prompt. */
size_t ui_input(struct ui *ui, const char *bytes, size_t len);
/* There will be no more. It quits once what was typed has been answered. */
void ui_input_ended(struct ui *ui);
void ui_set_terminal(struct ui *ui, const struct ui_terminal *terminal);

/* One line from the server, which is not trusted. */
void ui_message(struct ui *ui, const char *line, size_t len);
/* The connection is gone, and the owner tries again after that long; it may say so many times. */
void ui_disconnected(struct ui *ui, int64_t retry_in_ms);
/* A new connection has said hello: resume. */
void ui_reconnected(struct ui *ui);

/* Moves the lines that are to go to the server onto the end of `out`. */
void ui_take_requests(struct ui *ui, struct buf *out);
/* Adds what brings the terminal up to date, if anything; lines end in CR LF unless piped. An owner
 * whose terminal is not reading just does not call it: frames are skipped, and what waits is
 * bounded. */
void ui_render(struct ui *ui, struct buf *out);
/* Adds what leaves the terminal as it was found, and then any last words. */
void ui_leave_terminal(struct ui *ui, struct buf *out);
/* The next render sets the terminal up again and draws everything. */
void ui_enter_terminal(struct ui *ui);

enum ui_status ui_status(const struct ui *ui);
/* A password is being asked for: a terminal that echoes for itself should be told not to. */
bool ui_wants_secret(const struct ui *ui);
/* For the owner to keep; empty while not logged in. The token is emptied only when it is void. */
const char *ui_name(const struct ui *ui);
const char *ui_token(const struct ui *ui);

#endif
