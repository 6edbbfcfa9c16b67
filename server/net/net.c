#include "net/net.h"

#include <errno.h>
#include <unistd.h>

#include "base/alloc.h"
#include "net/conn.h"
#include "net/conn_input.h"
#include "net/transport/limits.h"
#include "net/transport/listener.h"
#include "net/transport/proxied.h"

struct listener {
    struct event *event;
    channel_maker *make_channel;
    void *context;
    bool ready;
    struct alarm rest;
};

/* A proxy's connection, until it has said whose it is. */
struct caller {
    struct proxied proxied;
    const struct listener *listener;
    struct link link;
};

struct net {
    struct net_config config;
    struct conns all;
    struct vec listeners;
    struct list callers;
    struct bucket warnings;
    struct alarm last_call; /* of a shutdown */
    bool out_of_time;
    uint64_t accepted;
};

static void on_last_call(void *context)
{
    ((struct net *)context)->out_of_time = true;
}

struct net *net_new(const struct net_config *config)
{
    struct net *net = alloc_zeroed(1, sizeof *net);
    net->config = *config;
    net->all = (struct conns){
        .base = config->base,
        .upstream = config->upstream,
        .shares = config->shares,
        .page = config->page,
        .max_terminals = config->max_terminals,
        .share = config->share,
    };
    net->last_call = (struct alarm){.ring = on_last_call, .context = net};
    return net;
}

static void on_caller(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    ((struct listener *)context)->ready = true;
}

static void on_rested(void *context)
{
    event_add(((struct listener *)context)->event, NULL);
}

void net_listen(struct net *net, int fd, channel_maker *make_channel, void *context)
{
    struct listener *listener = alloc_zeroed(1, sizeof *listener);
    listener->event = event_new(net->all.base, fd, EV_READ | EV_PERSIST, on_caller, listener);
    listener->make_channel = make_channel;
    listener->context = context;
    listener->rest = (struct alarm){.ring = on_rested, .context = listener};
    event_add(listener->event, NULL);
    vec_push(&net->listeners, listener);
}

static void forget_caller(struct net *net, struct caller *caller)
{
    proxied_stop(&caller->proxied);
    list_remove(&net->callers, &caller->link);
    free(caller);
}

static void close_listeners(struct net *net)
{
    LIST_EACH (struct caller, caller, &net->callers, link) {
        int fd = caller->proxied.fd;
        forget_caller(net, caller);
        close(fd);
    }
    for (size_t i = 0; i < net->listeners.count; i++) {
        struct listener *listener = net->listeners.items[i];
        int fd = event_get_fd(listener->event);
        alarm_set(&listener->rest, net->all.base, NEVER);
        event_free(listener->event);
        close(fd);
    }
    vec_free_items(&net->listeners);
}

static void warn(struct net *net, const char *event, const char *name, const char *value)
{
    if (bucket_take(&net->warnings, RATE(1, MINUTE_MS), net->all.now_ms))
        net->config.log(net->config.context, LOG_LEVEL_WARN, event,
                        (const char *const[]){name, value, NULL});
}

static void pause_accepting(struct net *net, struct listener *listener, const char *why)
{
    event_del(listener->event);
    alarm_set(&listener->rest, net->all.base, net->all.now_ms + LISTENER_REST_MS);
    warn(net, "accept_paused", "why", why);
}

struct share *net_hold_share(struct net *net, const struct ip_address *address)
{
    char payer[ADDRESS_SIZE];
    core_name_payer(address->text, ip_list_has(&net->config.trusted, address), payer);
    return shares_hold(net->all.shares, payer);
}

void net_admit(struct net *net, struct channel *channel, const struct ip_address *from)
{
    net->accepted++;
    conn_open(&net->all, channel, from->text, ip_list_has(&net->config.trusted, from));
}

static void admit(struct net *net, const struct listener *listener, int fd, struct ip_address from)
{
    struct channel *channel = listener->make_channel(net->all.base, fd, listener->context);
    if (channel)
        net_admit(net, channel, &from);
    else
        close(fd);
}

static void await_header(struct net *net, const struct listener *listener, int fd,
                         struct ip_address proxy)
{
    struct caller *caller = alloc_zeroed(1, sizeof *caller);
    *caller = (struct caller){.proxied = {.fd = fd, .client = proxy}, .listener = listener};
    list_append(&net->callers, &caller->link, caller);
    proxied_start(&caller->proxied, net->all.base);
}

static void refuse_proxy(struct net *net, const struct proxied *proxied)
{
    struct buf bye = {0};
    code_write_bye(CODE_BAD_REQUEST,
                   "This address is a proxy's, so it must begin with a PROXY header.", &bye);
    send(proxied->fd, bye.data, bye.len, MSG_NOSIGNAL);
    buf_free(&bye);
    warn(net, "bad_proxy_header", "proxy", proxied->client.text);
}

static void hear_callers(struct net *net)
{
    LIST_EACH (struct caller, caller, &net->callers, link) {
        const struct proxied *proxied = &caller->proxied;
        if (proxied->status == PROXIED_WAITING)
            continue;
        if (proxied->status == PROXIED_REFUSED)
            refuse_proxy(net, proxied);
        if (proxied->status == PROXIED_NAMED)
            admit(net, caller->listener, proxied->fd, proxied->client);
        else
            close(proxied->fd);
        forget_caller(net, caller);
    }
}

static size_t count_sockets(const struct net *net)
{
    return net->all.talking.count + net->all.closing.count + net->callers.count;
}

/* Those who were turned away and do not hang up must not keep others out. */
bool net_make_room(struct net *net)
{
    struct conn *oldest = list_first(&net->all.closing);
    bool crowded = count_sockets(net) >= net->config.max_sockets;
    if (oldest &&
        (net->all.closing.count >= MAX_CLOSING || (crowded && oldest->stage != STAGE_DRAINING)))
        conn_free(oldest);
    return count_sockets(net) < net->config.max_sockets && !net->all.shutting_down;
}

/* Returns whether there may be more. */
static bool accept_one(struct net *net, struct listener *listener)
{
    if (!net_make_room(net)) {
        pause_accepting(net, listener, strerror(EMFILE));
        return false;
    }
    struct sockaddr_storage from = {0};
    int fd = accept4(event_get_fd(listener->event), (struct sockaddr *)&from,
                     &(socklen_t){sizeof from}, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (fd < 0) {
        if (errno != EAGAIN && errno != EINTR && errno != ECONNABORTED)
            pause_accepting(net, listener, strerror(errno));
        return false;
    }
    struct ip_address peer = ip_address_of((struct sockaddr *)&from);
    (ip_list_has(&net->config.proxies, &peer) ? await_header : admit)(net, listener, fd, peer);
    return true;
}

static void accept_some(struct net *net, struct listener *listener)
{
    for (size_t i = 0; listener->ready && i < ACCEPTS_PER_PASS; i++)
        listener->ready = accept_one(net, listener);
    listener->ready = false;
}

static void drop_everyone(struct net *net)
{
    LIST_EACH (struct conn, conn, &net->all.talking, in_stage)
        conn_free(conn);
    LIST_EACH (struct conn, conn, &net->all.closing, in_stage)
        conn_free(conn);
}

void net_serve(struct net *net, int64_t now_ms)
{
    net->all.now_ms = now_ms;
    if (net->out_of_time)
        drop_everyone(net);
    for (size_t i = 0; i < net->listeners.count; i++)
        accept_some(net, net->listeners.items[i]);
    hear_callers(net);
    shares_serve(net->all.shares, TURNS_SLICE_US + (int64_t)net->all.events * SLICE_US_BY_SOCKET);
    net->all.events = 0;
}

/* False if there was nothing to do. */
static bool broadcast_to_one(struct conns *all)
{
    struct held *held = outbox_next_ready(&all->outbox);
    if (held)
        conn_deliver(CONTAINER_OF(held, struct conn, held));
    struct conn *stale = list_first(&all->redraws);
    if (stale)
        conn_redraw(stale);
    return held || stale;
}

bool net_broadcast(struct net *net)
{
    struct conns *all = &net->all;
    bool any = broadcast_to_one(all);
    for (int64_t end_us = any ? clock_us() + BROADCAST_SLICE_US : 0;
         any && clock_us() < end_us && broadcast_to_one(all);)
        continue;
    shares_note_progress(all->shares, DEBT_BROADCASTS, outbox_delivered(&all->outbox));
    return any;
}

void net_send(void *context, void *link, const char *lines, size_t len, enum urgency urgency)
{
    (void)context;
    conn_send(link, (struct span){lines, len}, urgency);
}

int64_t net_input_age_ms(void *context, void *link)
{
    (void)context;
    return conn_input_age_ms(link);
}

bool net_is_behind(void *context, void *link)
{
    (void)context;
    struct conn *conn = link;
    if (!conn_is_behind(conn))
        return false;
    conn->core_saw_lag = true;
    return true;
}

void net_wake(void *context, void *link)
{
    (void)context;
    conn_wake(link);
}

void net_hang_up(void *context, void *link)
{
    ((struct conn *)link)->hung_up = true;
    net_wake(context, link);
}

void net_seal(struct net *net)
{
    outbox_seal(&net->all.outbox);
    net->all.shares->halted = false;
}

void net_release(struct net *net)
{
    outbox_release(&net->all.outbox, conn_hurry);
    shares_note_progress(net->all.shares, DEBT_REPLIES, net->all.outbox.released);
}

static void replace_held(const struct list *conns, struct span bye)
{
    LIST_EACH (struct conn, conn, conns, in_stage) {
        conn_deliver(conn);
        bool has_had_bye = conn->hung_up && conn->held.bytes == 0;
        outbox_discard(&conn->held);
        if (conn->stage <= STAGE_DRAINING && !has_had_bye)
            conn_write(conn, bye);
    }
}

void net_abandon(struct net *net, enum code code, const char *message)
{
    struct buf bye = {0};
    code_write_bye(code, message, &bye);
    net->all.abandoned = true;
    replace_held(&net->all.talking, (struct span){bye.data, bye.len});
    replace_held(&net->all.closing, (struct span){bye.data, bye.len});
    buf_free(&bye);
}

void net_shut_down(struct net *net)
{
    close_listeners(net);
    net->all.shutting_down = true;
    alarm_set(&net->last_call, net->all.base, clock_ms() + SHUTDOWN_WITHIN_MS);
    LIST_EACH (struct conn, conn, &net->all.closing, in_stage)
        conn_wake(conn);
}

struct net_counters net_counters(const struct net *net)
{
    return (struct net_counters){
        .sockets = count_sockets(net),
        .terminals = net->all.terminals,
        .unsent_bytes = net->all.unsent_bytes,
        .accepted = net->accepted,
    };
}

void net_free(struct net *net)
{
    close_listeners(net);
    drop_everyone(net);
    alarm_set(&net->last_call, net->all.base, NEVER);
    outbox_free(&net->all.outbox);
    free(net);
}
