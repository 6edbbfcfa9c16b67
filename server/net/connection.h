/* Private to net/: one connection from its accept to its close, and the state that all share.
 * connection.c has its life and its output, intake.c its input. */
#ifndef NET_CONNECTION_H
#define NET_CONNECTION_H

#include "base/bucket.h"
#include "net/channel.h"
#include "net/clock.h"
#include "net/net.h"
#include "net/opening.h"
#include "net/outbox.h"
#include "net/person.h"

struct connections {
    struct event_base *base;
    struct core *core;
    int64_t now_ms;
    struct list talking, closing; /* each is in one of these, oldest first */
    struct list ready;            /* to be served after this pass */
    struct list stalled;          /* until the open batch is sealed */
    struct outbox outbox;
    size_t unsent_bytes, terminals;
    bool batch_is_full, abandoned, shutting_down;
};

enum connection_stage {
    STAGE_TALKING,
    STAGE_DRAINING,  /* the session is over, and its last messages are not yet released */
    STAGE_FLUSHING,  /* they are not yet all sent */
    STAGE_LINGERING, /* closing with input unread would send a reset, which can overtake them */
};

struct connection {
    struct connections *all;
    struct channel *channel;
    struct session *session; /* while talking */
    struct person *person;   /* NULL for a program */
    enum connection_stage stage;
    enum speaker speaker;
    struct link in_stage, in_ready, in_stalled;
    struct alarm alarm;
    int64_t close_by_ms;

    struct opening opening;
    struct buf unread; /* requests that were read, and have not had their turn */
    struct framer framer;
    struct bucket pace;
    int64_t paced_until_ms;

    struct held held;
    size_t unsent_bytes; /* released, but not yet taken by the kernel */

    bool trusted;
    bool hung_up;       /* by the core */
    bool overflowed;    /* messages have been dropped, so it must be dismissed */
    bool dismissing;    /* for that reason, so its `bye` may pass the limit */
    bool core_saw_lag;  /* so core_caught_up is owed */
    bool awaits_output; /* it is not read until some has gone */
};

void connection_open(struct connections *all, struct channel *channel, const char *address,
                     bool trusted);
/* At once, with no `bye`. */
void connection_free(struct connection *connection);

/* Has it served after this pass. */
void connection_wake(struct connection *connection);
/* One turn. It may free the connection. */
void connection_serve(struct connection *connection);

void connection_send(struct connection *connection, const char *lines, size_t len);
bool connection_is_behind(const struct connection *connection);
/* For outbox_release. */
void connection_deliver(struct held *held, struct span lines);

#endif
