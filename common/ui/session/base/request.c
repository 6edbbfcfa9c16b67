#include "ui/session/base/request.h"

#include <stdio.h>

#include "base/alloc.h"

/* Room for any request with passwords, so that growing never leaves a copy of one behind. */
enum { ROOM_FOR_SECRETS = 4096 };

struct pending *request_begin(struct ui_session *session, const char *type, reply_handler *on_ok)
{
    if (session->pending.count >= UI_MAX_PENDING)
        session_fail(session, "The server has stopped answering.");
    struct pending *pending = alloc_zeroed(1, sizeof *pending);
    *pending =
        (struct pending){.id = ++session->last_id, .on_ok = on_ok, .on_error = request_show_error};
    vec_push(&session->pending, pending);
    session->fenced = false;
    if (!session->requests.data)
        buf_grow(&session->requests, ROOM_FOR_SECRETS);
    json_message(&session->requests, type);
    json_int(&session->requests, "id", pending->id);
    return pending;
}

struct pending *request_begin_in(struct ui_session *session, const char *type, const char *room,
                                 reply_handler *on_ok)
{
    struct pending *pending = request_begin(session, type, on_ok);
    json_string(&session->requests, "room", room);
    return pending;
}

void request_end(struct ui_session *session)
{
    json_end_message(&session->requests);
}

static void tell(struct ui_session *session, const struct pending *pending, const cJSON *reply)
{
    (void)reply;
    session_inform(session, "%s", pending->text);
}

void request_begin_telling(struct ui_session *session, const char *type, const char *format, ...)
{
    struct pending *pending = request_begin(session, type, tell);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(pending->text, sizeof pending->text, format, arguments);
    va_end(arguments);
}

void request_show_error(struct ui_session *session, const struct pending *pending,
                        const cJSON *reply)
{
    (void)pending;
    session_refuse(session, "%s", json_get_string(reply, "message", "The server refused that."));
}

void request_ignore_error(struct ui_session *session, const struct pending *pending,
                          const cJSON *reply)
{
    (void)session, (void)pending, (void)reply;
}

enum code request_error_code(const cJSON *reply)
{
    return code_from_name(json_get_string(reply, "code", ""));
}

void request_fence(struct ui_session *session)
{
    if (session->fenced || session->pending.count == 0)
        return;
    request_begin(session, "ping", NULL)->on_error = request_ignore_error;
    request_end(session);
    session->fenced = true;
}

void request_answered(struct ui_session *session, const cJSON *reply, bool ok)
{
    int64_t id = json_get_int(reply, "id", 0);
    /* A line that the server could not read is refused with no id, but in its turn. */
    if (id == 0 && request_error_code(reply) == CODE_BAD_JSON && session->pending.count > 0)
        id = ((const struct pending *)session->pending.items[0])->id;
    for (size_t i = 0; i < session->pending.count; i++) {
        struct pending *pending = session->pending.items[i];
        if (pending->id != id)
            continue;
        vec_remove(&session->pending, i);
        reply_handler *handler = ok ? pending->on_ok : pending->on_error;
        if (handler)
            handler(session, pending, reply);
        free(pending);
        return;
    }
}

static void wipe_requests(struct ui_session *session)
{
    if (session->requests.data)
        explicit_bzero(session->requests.data, session->requests.len);
    buf_free(&session->requests);
}

void request_take(struct ui_session *session, struct buf *out)
{
    if (session->requests.len > 0)
        buf_add(out, session->requests.data, session->requests.len);
    wipe_requests(session);
}

void request_abandon(struct ui_session *session)
{
    wipe_requests(session);
    vec_free_items(&session->pending);
}
