/* Requests, and the matching of replies to them. Open one with ask_begin, add its members to
 * `session->requests`, and close it with ask_end. */
#ifndef UI_SESSION_REQUEST_H
#define UI_SESSION_REQUEST_H

#include "ui/session/state.h"

struct ask;

typedef void reply_handler(struct ui_session *session, const struct ask *ask, const cJSON *reply);

struct ask {
    int64_t id;
    reply_handler *on_ok;    /* optional */
    reply_handler *on_error; /* by default, the message goes to the feed */
    int number;              /* this and the next are for the handlers */
    char text[UI_PHRASE_SIZE];
};

/* The result may be filled in further until the reply comes. */
struct ask *ask_begin(struct ui_session *session, const char *type, reply_handler *on_ok);
/* The same, with the `room` member. */
struct ask *ask_begin_in(struct ui_session *session, const char *type, const char *room,
                         reply_handler *on_ok);
void ask_end(struct ui_session *session);
/* Opens a request whose `ok` only puts that sentence in the feed. */
PRINTF_LIKE(3, 4)
void ask_begin_telling(struct ui_session *session, const char *type, const char *format, ...);

/* Handlers for `on_error`. */
void ask_show_error(struct ui_session *session, const struct ask *ask, const cJSON *reply);
void ask_ignore_error(struct ui_session *session, const struct ask *ask, const cJSON *reply);
enum code ask_error_code(const cJSON *reply);

/* A reply comes before the events that its request causes. So that the session is busy until those
 * have come too, this adds a `ping` after any new requests. */
void ask_fence(struct ui_session *session);
/* An `ok` or an `error`; one that answers nothing is dropped. */
void ask_answered(struct ui_session *session, const cJSON *reply, bool ok);
/* Moves the requests onto the end of `out`, and wipes them here. */
void ask_take(struct ui_session *session, struct buf *out);
/* Forgets what is unsent and what is unanswered. */
void ask_abandon(struct ui_session *session);

#endif
