/* A request being handled. Each kind is a row of data that says who may make it, when, and with
 * what fields; one gate checks all that, so a handler sees only requests that are in order. */
#ifndef CORE_CALL_H
#define CORE_CALL_H

#include "core/field.h"
#include "core/room.h"
#include "core/task.h"

/* There is no default: a row that names none is refused to everyone. */
enum role {
    ROLE_ANYONE = 1,
    ROLE_STRANGER, /* not logged in */
    ROLE_USER,     /* logged in, as are the rest */
    ROLE_ACCOUNT,
    ROLE_OPERATOR,
    ROLE_MEMBER, /* in the request's room, as are the rest */
    ROLE_SEATED,
    ROLE_HOST,
};

enum phase {
    PHASE_ANY,
    PHASE_BETWEEN, /* no round is running */
    PHASE_PLAYING, /* one is, and the caller's team is still in it */
    PHASE_OWN_TURN,
};

/* An array of these ends with one that has no name. */
struct request {
    const char *name;
    enum role role;
    enum phase phase;
    const struct field *fields;
    /* Adds what `ok` carries to `reply`; or refuses, having changed nothing; or waits. */
    bool (*handle)(struct call *call);
};

#define FIELDS(...) ((const struct field[]){__VA_ARGS__, {0}})
#define FIELDS_AND(rest, ...) ((const struct field[]){__VA_ARGS__, {.more = (rest)}})
#define ROOM_FIELD NEEDS("room", FIELD_ROOM)
#define SEQ_FIELD MAY("seq", INT_FROM(INT64_MIN, INT64_MAX))

struct call {
    struct core *core;
    struct session *session;
    const struct request *request;
    cJSON *args;
    struct player *player; /* NULL if not logged in */
    struct room *room;     /* that it names, or NULL */
    struct member *member; /* the player there, or NULL */
    struct buf *reply;
    struct refusal refusal;
    enum code bye; /* unless CODE_OK, the connection ends after the reply */
    bool waiting;
    bool (*resume)(struct call *call, struct task *done);
};

void call_begin(struct session *session, const char *line, size_t len);

/* Starts a task. The session takes no other request meanwhile.
 * When the task is back the request passes the gate again, as anything may have changed, and goes
 * on in `resume`, which is a handler too. */
bool call_wait(struct call *call, struct task *task,
               bool (*resume)(struct call *call, struct task *done));
/* Has the whole request handled again after that long. */
bool call_pause(struct call *call, int64_t ms);
/* A `resume` for a task that made the reply or the refusal itself. */
bool call_relay(struct call *call, struct task *done);
/* Drops the request that a session is waiting on, if any. */
void call_abandon(struct session *session);

static inline const char *call_text(const struct call *call, const char *field)
{
    return json_get_string(call->args, field, NULL);
}

#define call_refuse(call, ...) refuse(&(call)->refusal, __VA_ARGS__)

#endif
