/* Hosts the player's interface for someone at a terminal, with no I/O. Towards the core it is a
 * client like any other: JSON lines come out of it and go into it. */
#ifndef NET_TELNET_HOSTED_UI_H
#define NET_TELNET_HOSTED_UI_H

#include "base/endpoint.h"
#include "proto/framer.h"

enum hosted_ui_status {
    HOSTED_UI_PRESENT,
    HOSTED_UI_DONE,     /* close, once their requests are answered */
    HOSTED_UI_TOO_LONG, /* a line or a telnet subnegotiation has passed its limit */
    HOSTED_UI_HTTP,     /* a web client, and no person */
};

struct hosted_ui;

/* `share` is the address for friends. On a `crowded` server only a corner of a large window is
 * used. */
struct hosted_ui *hosted_ui_new(const struct endpoint *share, bool encrypted, bool crowded);
void hosted_ui_free(struct hosted_ui *hosted);
enum hosted_ui_status hosted_ui_status(const struct hosted_ui *hosted);

/* Bytes from the terminal, cut anywhere. They wait for hosted_ui_type. */
bool hosted_ui_wants_input(const struct hosted_ui *hosted);
bool hosted_ui_has_typed(const struct hosted_ui *hosted);
void hosted_ui_input(struct hosted_ui *hosted, struct span bytes, int64_t now_ms);
void hosted_ui_input_ended(struct hosted_ui *hosted);

/* Sets the time for the calls that follow, and does what has come due. */
void hosted_ui_tick(struct hosted_ui *hosted, int64_t now_ms);
int64_t hosted_ui_deadline_ms(const struct hosted_ui *hosted);

/* Offers the interface what waits, of which it takes a few lines. False if it took nothing. */
bool hosted_ui_type(struct hosted_ui *hosted);
void hosted_ui_take_requests(struct hosted_ui *hosted, struct buf *out);
/* Whole lines from the core. Any `bye` ends the interface, but for `shutdown` if it `may_resume`.
 */
void hosted_ui_hear(struct hosted_ui *hosted, struct span lines, bool may_resume, int64_t now_ms);
/* The core has hung up. True if the interface goes on, and its requests are for a new session. */
bool hosted_ui_resume(struct hosted_ui *hosted);

/* Bytes that wait for hosted_ui_render and cannot be skipped. */
size_t hosted_ui_backlog(const struct hosted_ui *hosted);
/* Adds what brings the terminal up to date. While this is not called, frames are skipped. */
void hosted_ui_render(struct hosted_ui *hosted, struct buf *out);
/* The last call but hosted_ui_free: adds what leaves the terminal as it was found. */
void hosted_ui_leave(struct hosted_ui *hosted, struct buf *out);

#endif
