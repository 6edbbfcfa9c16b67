#include "core/session.h"

#include "proto/json_write.h"

static void transmit(const struct session *session, const struct buf *lines)
{
    const struct core_host *host = &session->core->host;
    if (lines->len > 0)
        host->send(host->context, session->link, lines->data, lines->len);
}

static void hang_up(const struct session *session)
{
    session->core->host.hang_up(session->core->host.context, session->link);
}

void session_send(struct session *session, const struct buf *lines)
{
    if (!session || session->closing)
        return;
    if (session == session->core->serving)
        buf_add(&session->core->held, lines->data, lines->len);
    else
        transmit(session, lines);
}

bool session_is_behind(const struct session *session)
{
    return session->core->host.is_behind(session->core->host.context, session->link);
}

struct buf *session_event(struct core *core, const char *type)
{
    buf_clear(&core->scratch.event);
    json_message(&core->scratch.event, type);
    return &core->scratch.event;
}

void session_begin_reply(struct session *session)
{
    session->core->serving = session;
}

void session_end_reply(struct session *session, const struct buf *reply)
{
    struct core *core = session->core;
    core->serving = NULL;
    transmit(session, reply);
    transmit(session, &core->held);
    buf_clear(&core->held);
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
    if (session != session->core->serving)
        hang_up(session);
}
