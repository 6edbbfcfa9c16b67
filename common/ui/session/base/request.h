/* Requests, and the matching of replies to them. Open one with request_begin, add its members to
 * `session->requests`, and close it with request_end. */
#ifndef UI_SESSION_BASE_REQUEST_H
#define UI_SESSION_BASE_REQUEST_H

#include "ui/session/base/state.h"

struct pending;

typedef void reply_handler(struct ui_session *session, const struct pending *pending,
                           const cJSON *reply);

struct pending {
    int64_t id;
    reply_handler *on_ok;    /* optional */
    reply_handler *on_error; /* by default, the message goes to the feed */
    int number;              /* this and the next are for the handlers */
    char text[UI_PHRASE_SIZE];
};

/* The result may be filled in further until the reply comes. */
struct pending *request_begin(struct ui_session *session, const char *type, reply_handler *on_ok);
/* The same, with the `room` member. */
struct pending *request_begin_in(struct ui_session *session, const char *type, const char *room,
                                 reply_handler *on_ok);
void request_end(struct ui_session *session);
/* Opens a request whose `ok` only puts that sentence in the feed. */
PRINTF_LIKE(3, 4)
void request_begin_telling(struct ui_session *session, const char *type, const char *format, ...);

/* Handlers for `on_error`. */
void request_show_error(struct ui_session *session, const struct pending *pending,
                        const cJSON *reply);
void request_ignore_error(struct ui_session *session, const struct pending *pending,
                          const cJSON *reply);
enum code request_error_code(const cJSON *reply);

/* A reply comes before the events that its request causes. So that the session is busy until those
 * have come too, this adds a `ping` after any new requests. */
void request_fence(struct ui_session *session);
/* An `ok` or an `error`; one that answers nothing is dropped. */
void request_answered(struct ui_session *session, const cJSON *reply, bool ok);
/* Moves the requests onto the end of `out`, and wipes them here. */
void request_take(struct ui_session *session, struct buf *out);
/* Forgets what is unsent and what is unanswered. */
void request_abandon(struct ui_session *session);

#endif
