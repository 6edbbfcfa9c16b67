/* Private to net/: one connection from its accept to its close, and the state that all share.
 * conn.c has its life and its output, conn_input.c its input. */
#ifndef NET_CONN_H
#define NET_CONN_H

#include "net/detect.h"
#include "net/net.h"
#include "net/outbox.h"
#include "net/shares.h"
#include "net/telnet/hosted_ui.h"
#include "net/transport/alarm.h"
#include "net/transport/channel.h"
#include "net/upstream.h"

struct conns {
    struct event_base *base;
    struct upstream upstream;
    struct page_place page;
    int64_t now_ms;
    struct list talking, closing; /* each is in one of these, oldest first */
    struct list redraws;          /* people whose screens are out of date, and in no hurry */
    struct shares *shares;
    const struct endpoint *share; /* as in net_config */
    struct outbox outbox;
    size_t events; /* on their sockets, since the last pass */
    size_t unsent_bytes, terminals, max_terminals;
    bool abandoned, shutting_down;
};

enum conn_stage {
    STAGE_TALKING,
    STAGE_DRAINING,  /* the session is over, and its last messages are not yet released */
    STAGE_FLUSHING,  /* they are not yet all sent */
    STAGE_LINGERING, /* closing with input unread would send a reset, which can overtake them */
};

struct conn {
    struct conns *all;
    struct channel *channel;
    void *session;            /* while talking */
    struct hosted_ui *hosted; /* NULL for a program */
    enum conn_stage stage;
    enum speaker speaker;
    struct link in_stage, in_redraws;
    struct turn turn;
    struct alarm alarm;
    int64_t close_by_ms;

    struct preamble preamble;
    struct buf unread; /* requests that were read, and have not had their turn */
    struct framer framer;
    int64_t read_ms; /* when it was last read */

    struct held held;
    size_t unsent_bytes; /* released, but not yet taken by the kernel */

    bool in_request;    /* the core is serving one */
    bool hung_up;       /* by the core */
    bool overflowed;    /* messages have been dropped, so it must be dismissed */
    bool dismissing;    /* for that reason, so its `bye` may pass the limit */
    bool core_saw_lag;  /* so core_caught_up is owed */
    bool awaits_output; /* it is not read until some has gone */
};

void conn_open(struct conns *all, struct channel *channel, const char *address, bool trusted);
/* At once, with no `bye`. */
void conn_free(struct conn *conn);

/* Gives it a turn, within its address's share. */
void conn_wake(struct conn *conn);
/* Serves one that is in `redraws`. It may free the connection. */
void conn_redraw(struct conn *conn);

void conn_send(struct conn *conn, struct span lines, enum urgency urgency);
bool conn_is_behind(const struct conn *conn);
/* For outbox_release. */
void conn_hurry(struct held *held, struct held *next);
/* Passes on the messages that the outbox has released; or others, past the outbox. */
void conn_deliver(struct conn *conn);
void conn_write(struct conn *conn, struct span lines);

#endif
