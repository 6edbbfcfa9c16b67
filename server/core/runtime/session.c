#include "core/runtime/session.h"

#include "proto/json_write.h"

static void transmit(const struct session *session, const struct buf *lines, enum urgency urgency)
{
    const struct core_driver *driver = &session->core->driver;
    if (lines->len > 0)
        driver->send(driver->context, session->link, lines->data, lines->len, urgency);
}

static void hang_up(const struct session *session)
{
    session->core->driver.hang_up(session->core->driver.context, session->link);
}

static void send_or_hold(struct session *session, const struct buf *lines, enum urgency urgency)
{
    if (!session || session->closing)
        return;
    if (session == session->core->runtime.serving)
        buf_add(&session->core->runtime.held, lines->data, lines->len);
    else
        transmit(session, lines, urgency);
}

void session_send(struct session *session, const struct buf *lines)
{
    send_or_hold(session, lines, SEND_PROMPTLY);
}

void session_broadcast(struct session *session, const struct buf *lines)
{
    send_or_hold(session, lines, SEND_BROADCAST);
}

int64_t session_input_ms(const struct session *session)
{
    const struct core *core = session->core;
    int64_t age_ms = core->driver.input_age_ms(core->driver.context, session->link);
    return age_ms < 0 ? NEVER : core->now.ms - age_ms;
}

bool session_is_behind(const struct session *session)
{
    return !session->closing &&
           session->core->driver.is_behind(session->core->driver.context, session->link);
}

void session_note_change(const struct session *session)
{
    const struct core_driver *driver = &session->core->driver;
    if (driver->note_change)
        driver->note_change(driver->context, session->link);
}

struct buf *session_event(struct core *core, const char *type)
{
    buf_clear(&core->scratch.event);
    json_message(&core->scratch.event, type);
    return &core->scratch.event;
}

void session_begin_reply(struct session *session)
{
    session->core->runtime.serving = session;
}

void session_end_reply(struct session *session, const struct buf *reply)
{
    struct core *core = session->core;
    core->runtime.serving = NULL;
    transmit(session, reply, SEND_PROMPTLY);
    transmit(session, &core->runtime.held, SEND_PROMPTLY);
    buf_clear(&core->runtime.held);
    if (session->closing)
        hang_up(session);
}

void session_say_bye(struct session *session, enum code code, const char *message)
{
    struct buf bye = {0};
    code_write_bye(code, message, &bye);
    session_send(session, &bye);
    buf_free(&bye);

    session->core->counters.refusals[code]++;
    session->closing = true;
    if (session != session->core->runtime.serving)
        hang_up(session);
}
