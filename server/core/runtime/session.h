/* One connection, as the core knows it, and the sending of messages to it. */
#ifndef CORE_RUNTIME_SESSION_H
#define CORE_RUNTIME_SESSION_H

#include "core/runtime/address.h"
#include "core/runtime/paging.h"

struct call;
struct task;

struct session {
    struct core *core;
    void *link;
    struct address *address;
    bool trusted;
    bool closing; /* it has had its `bye` */
    unsigned failures;
    struct bucket chat;
    struct link in_core;
    struct timer login_deadline;

    struct call *parked; /* a request that is waiting, for one of the next two */
    struct task *task;
    struct timer pause;
    void (*abandon)(struct session *session); /* drops that request */

    struct player *player;       /* NULL until logged in */
    char token[TOKEN_HASH_SIZE]; /* the hash of the one in use */
    int64_t login_order;         /* higher for a later login, also at a later core */
    struct listing online;
    struct link in_lobby, looking;
    struct seek *seek;
};

/* The address whose fair share pays for what it asks. */
static inline const char *session_payer(const struct session *session)
{
    return session->trusted ? "" : session->address->name;
}

/* Does nothing if `session` is NULL, as a disconnected player's is. */
void session_send(struct session *session, const struct buf *lines);

/* The same, for a message that goes to many and that nobody must answer. */
void session_broadcast(struct session *session, const struct buf *lines);
/* When its input arrived, as core_driver's input_age_ms tells; NEVER if it has none. */
int64_t session_input_ms(const struct session *session);
/* Whether its output is piling up; if so, core_caught_up will follow. */
bool session_is_behind(const struct session *session);

/* Its attach record may have changed. */
void session_note_change(const struct session *session);

/* Opens an event in a buffer that the next event reuses. Add members, and json_end_message. */
struct buf *session_event(struct core *core, const char *type);

/* Between these two, events for the session are held back, so that its reply comes first. */
void session_begin_reply(struct session *session);
/* `reply` is empty if the request is still waiting. */
void session_end_reply(struct session *session, const struct buf *reply);

/* Sends `bye`, after which nothing is sent and no request is taken. */
void session_say_bye(struct session *session, enum code code, const char *message);

#endif
