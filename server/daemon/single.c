#include "daemon/single.h"

#include "base/alloc.h"
#include "daemon/authority.h"

enum { STUCK_COMMIT_MS = 10 * SECOND_MS }; /* /healthz fails after this */

static void seal(void *daemon)
{
    net_seal(((struct daemon *)daemon)->net);
}

static void release(void *daemon)
{
    net_release(((struct daemon *)daemon)->net);
}

static void begin_pass(void *role, int64_t now_ms, bool woken)
{
    struct authority *authority = role;
    struct daemon *daemon = authority->daemon;
    authority_tick(authority, now_ms, woken);
    if (!authority->failed || daemon->failed)
        return;
    daemon->failed = daemon->asked_to_stop = true;
    net_abandon(daemon->net, CODE_SHUTDOWN,
                "The server cannot write to its disk, and is stopping. Try again later.");
}

static int64_t end_pass(void *role, int64_t now_ms)
{
    authority_commit(role, now_ms);
    return authority_deadline_ms(role, now_ms);
}

static bool is_ready(void *role, struct buf *why)
{
    const struct authority *authority = role;
    const char *unknown = daemon_appoint_operators(authority->daemon, authority->core);
    if (unknown)
        buf_printf(why,
                   "--operator cannot be \"%s\": there is no such account. Start without "
                   "the flag, register that name, and start again.",
                   unknown);
    return !unknown;
}

static bool is_healthy(const void *role)
{
    const struct authority *authority = role;
    return !authority->committing || clock_ms() - authority->committing_since_ms <= STUCK_COMMIT_MS;
}

static struct authority *authority_of(void *role)
{
    return role;
}

static void stop(void *role)
{
    authority_stop(role);
}

static bool has_stopped(const void *role)
{
    const struct authority *authority = role;
    return authority_is_saved(authority) && authority->jobs == 0;
}

static void free_role(void *role)
{
    authority_free(role);
    free(role);
}

static const struct role_ops ops = {
    .begin_pass = begin_pass,
    .end_pass = end_pass,
    .is_ready = is_ready,
    .is_healthy = is_healthy,
    .authority = authority_of,
    .stop = stop,
    .has_stopped = has_stopped,
    .free = free_role,
};

struct role single_new(struct daemon *daemon, struct store *store, struct buf *why)
{
    struct authority *authority = alloc_zeroed(1, sizeof *authority);
    authority_init(authority, daemon, store, daemon_connections());
    authority->shares = &daemon->shares;
    authority->outlet = (struct outlet){.context = daemon, .seal = seal, .release = release};
    if (authority_start(authority, why))
        return (struct role){
            .ops = &ops, .self = authority, .upstream = upstream_local(authority->core)};
    free_role(authority);
    return (struct role){0};
}
