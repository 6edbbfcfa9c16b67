#include "daemon/loop.h"

#include "daemon/authority.h"

static void stop(struct daemon *daemon)
{
    daemon->stopping = true;
    log_write(daemon->log, LOG_LEVEL_INFO, "stopping", NULL);
    shares_lift_limits(&daemon->shares);
    net_shut_down(daemon->net);
    daemon->role.ops->stop(daemon->role.self);
}

/* Events only set flags; all the work is here, between passes of the event loop. Returns
 * whether the next pass must not wait for an event. */
static bool work(struct daemon *daemon)
{
    const struct role *role = &daemon->role;
    int64_t started_us = clock_us();
    int64_t now_ms = started_us / 1000;
    role->ops->begin_pass(role->self, now_ms, daemon->woken);
    daemon->woken = false;
    if (daemon->asked_to_stop && !daemon->stopping)
        stop(daemon);
    net_serve(daemon->net, now_ms);
    int64_t deadline_ms = role->ops->end_pass(role->self, now_ms);
    bool busy =
        net_broadcast(daemon->net) || shares_have_turn(&daemon->shares) || deadline_ms <= now_ms;

    if (deadline_ms > now_ms)
        alarm_set(&daemon->alarm, daemon->base, deadline_ms);
    struct authority *authority = role->ops->authority(role->self);
    if (authority)
        authority->time.due_ms = busy ? now_ms : deadline_ms;
    metrics_observe(&daemon->passes, clock_us() - started_us);
    return busy;
}

static void await_events(struct daemon *daemon, bool busy)
{
    event_base_loop(daemon->base, EVLOOP_ONCE | (busy ? EVLOOP_NONBLOCK : 0));
}

bool loop_await_ready(struct daemon *daemon, struct buf *why)
{
    while (!daemon->role.ops->is_ready(daemon->role.self, why) && why->len == 0 &&
           !daemon->asked_to_stop)
        await_events(daemon, work(daemon));
    return why->len == 0;
}

static bool has_drained(const struct daemon *daemon)
{
    return daemon->stopping && daemon->role.ops->has_stopped(daemon->role.self) &&
           net_counters(daemon->net).sockets == 0;
}

bool loop_run(struct daemon *daemon)
{
    for (bool busy = work(daemon); !has_drained(daemon); busy = work(daemon))
        await_events(daemon, busy);
    return !daemon->failed;
}
