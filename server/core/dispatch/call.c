#include "core/dispatch/call.h"

#include "base/alloc.h"
#include "base/prefetch.h"
#include "base/text.h"
#include "core/dispatch/gate.h"
#include "core/lobby/presence.h"
#include "proto/json_write.h"

static bool is_id(const cJSON *id)
{
    return cJSON_IsString(id) || json_is_int(id);
}

static void begin_reply(struct buf *out, const char *type, const cJSON *args)
{
    const cJSON *id = json_get(args, "id");
    buf_clear(out);
    json_message(out, type);
    if (id && cJSON_IsString(id))
        json_string(out, "id", id->valuestring);
    else if (id && is_id(id))
        json_int(out, "id", (int64_t)id->valuedouble);
}

static void write_error(struct call *call)
{
    const struct refusal *refusal = &call->refusal;
    begin_reply(call->reply, "error", call->args);
    json_string(call->reply, "code", code_name(refusal->code));
    json_string(call->reply, "message", buf_text(&refusal->message));
    if (refusal->field[0])
        json_string(call->reply, "field", refusal->field);
    call->core->counters.refusals[refusal->code]++;
}

static void open_call(struct call *call)
{
    call->reply = &call->core->scratch.reply;
    session_begin_reply(call->session);
    begin_reply(call->reply, "ok", call->args);
}

static struct call unpark(struct session *session)
{
    struct call call = *session->parked;
    free(session->parked);
    session->parked = NULL;
    call.waiting = false;
    return call;
}

static void abandon(struct session *session)
{
    task_cancel(&session->task);
    timer_stop(&session->core->runtime.timers, &session->pause);
    cJSON_Delete(unpark(session).args);
}

static void close_call(struct call *call, bool accepted)
{
    struct session *session = call->session;
    if (call->waiting) {
        session->parked = alloc_copy(call, sizeof *call);
        session->abandon = abandon;
        session_end_reply(session, &(struct buf){0});
        return;
    }
    if (!accepted)
        write_error(call);
    if (!accepted && call->request && call->request->refused)
        call->request->refused(call);
    json_end_message(call->reply);
    if (call->is_silent)
        buf_clear(call->reply);
    if (call->is_silent && !accepted && !call->bye)
        call->bye = CODE_SHUTDOWN;
    if (accepted && call->request->role != ROLE_SEATED) /* which spares the moves */
        session_note_change(session);
    if (call->bye)
        presence_dismiss(session, call->bye, buf_text(&call->refusal.message));
    session_end_reply(session, call->reply);
    buf_free(&call->refusal.message);
    cJSON_Delete(call->args);
}

static bool check_envelope(struct call *call, const char *fault)
{
    if (!call->args)
        return call_refuse(call, CODE_BAD_JSON, "%s", fault);
    const cJSON *id = json_get(call->args, "id");
    return !id || is_id(id) ||
           refuse_field(&call->refusal, CODE_BAD_REQUEST, "id",
                        "\"id\" must be a string, or an integer of at most 15 digits.");
}

static bool admit_and_handle(struct call *call)
{
    return gate_admit(call) && call->request->handle(call);
}

void call_begin(struct session *session, const char *line, size_t len)
{
    const char *fault = NULL;
    struct call call = {.core = session->core, .session = session};
    prefetch(session->player, sizeof *session->player);
    call.args = json_read(line, len, &fault);
    call.core->counters.requests++;
    open_call(&call);
    close_call(&call,
               check_envelope(&call, fault) && gate_identify(&call) && admit_and_handle(&call));
}

void call_begin_silently(struct session *session, const struct request *request, cJSON *args)
{
    struct call call = {.core = session->core,
                        .session = session,
                        .request = request,
                        .args = args,
                        .is_silent = true};
    open_call(&call);
    close_call(&call, admit_and_handle(&call));
}

static bool resume_after(struct call *call, struct task *done)
{
    if (done->job.query.failed)
        return call_refuse(call, CODE_UNAVAILABLE,
                           "The server could not read its data; try again later.");
    return gate_admit(call) && call->resume(call, done);
}

/* `done` is NULL after a pause. */
static void go_on(struct session *session, struct task *done)
{
    struct call call = unpark(session);
    open_call(&call);
    close_call(&call, done ? resume_after(&call, done) : admit_and_handle(&call));
    if (!session->parked && !session->closing)
        call.core->driver.wake(call.core->driver.context, session->link);
}

static void on_pause_over(struct timer *timer)
{
    go_on(CONTAINER_OF(timer, struct session, pause), NULL);
}

bool call_pause(struct call *call, int64_t ms)
{
    call->waiting = true;
    call->session->pause.fire = on_pause_over;
    timer_wake_by(&call->core->runtime.timers, &call->session->pause, call->core->now.ms + ms);
    return true;
}

static void on_task_done(struct task *task)
{
    go_on(task->owner, task);
}

bool call_wait(struct call *call, struct task *task,
               bool (*resume)(struct call *call, struct task *done))
{
    call->waiting = true;
    call->resume = resume;
    task_start(task, session_payer(call->session), call->session, &call->session->task,
               on_task_done);
    return true;
}

bool call_relay(struct call *call, struct task *done)
{
    if (done->refusal.code != CODE_OK)
        return call_refuse(call, done->refusal.code, "%s", buf_text(&done->refusal.message));
    json_splice(call->reply, NULL, &done->reply);
    return true;
}

bool call_page(struct call *call, int64_t *after)
{
    *after = 0;
    const char *text = call_text(call, "after");
    return !text || text_to_int(text, 1, INT64_MAX, after) ||
           refuse_field(&call->refusal, CODE_BAD_REQUEST, "after",
                        "\"after\" must be the \"next\" of an earlier reply.");
}
