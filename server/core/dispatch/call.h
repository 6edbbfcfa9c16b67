/* A request that is being handled: its arguments, its reply, and its waiting for slow work. */
#ifndef CORE_DISPATCH_CALL_H
#define CORE_DISPATCH_CALL_H

#include "core/dispatch/request.h"
#include "core/runtime/task.h"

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
    bool is_silent; /* it gets no reply, and a refusal ends the connection */
    bool (*resume)(struct call *call, struct task *done);
};

void call_begin(struct session *session, const char *line, size_t len);
/* A call that the client did not make, and is not answered. It takes `args` over. */
void call_begin_silently(struct session *session, const struct request *request, cJSON *args);

/* Starts a task. The session takes no other request meanwhile.
 * When the task is back the request passes the gate again, as anything may have changed, and goes
 * on in `resume`, which is a handler too. */
bool call_wait(struct call *call, struct task *task,
               bool (*resume)(struct call *call, struct task *done));
/* Has the whole request handled again after that long. */
bool call_pause(struct call *call, int64_t ms);
/* A `resume` for a task that made the reply or the refusal itself. */
bool call_relay(struct call *call, struct task *done);

static inline const char *call_text(const struct call *call, const char *field)
{
    return json_get_string(call->args, field, NULL);
}

#define call_refuse(call, ...) refuse(&(call)->refusal, __VA_ARGS__)

#define AFTER_FIELD MAY("after", FIELD_STRING)
/* Reads the request's `after`: 0 for the first page. */
bool call_page(struct call *call, int64_t *after);

#endif
