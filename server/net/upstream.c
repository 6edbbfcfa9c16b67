#include "net/upstream.h"

static void *connect_here(void *core, void *link, const char *address, bool trusted)
{
    return core_connect(core, link, address, trusted);
}

static void disconnect(void *session)
{
    core_disconnect(session);
}

static void request(void *session, const char *line, size_t len)
{
    core_request(session, line, len);
}

static bool is_waiting(const void *session)
{
    return core_is_waiting(session);
}

static void caught_up(void *session)
{
    core_caught_up(session);
}

static void dismiss(void *session, enum code code, const char *message)
{
    core_dismiss(session, code, message);
}

struct upstream upstream_local(struct core *core)
{
    return (struct upstream){
        .context = core,
        .connect = connect_here,
        .disconnect = disconnect,
        .request = request,
        .is_waiting = is_waiting,
        .caught_up = caught_up,
        .dismiss = dismiss,
    };
}
