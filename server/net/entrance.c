#include "net/entrance.h"

#include <errno.h>
#include <unistd.h>

#include "base/alloc.h"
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

static void on_caller(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    ((struct listener *)context)->ready = true;
}

static void on_rested(void *context)
{
    event_add(((struct listener *)context)->event, NULL);
}

void entrance_listen(struct entrance *entrance, int fd, channel_maker *make_channel, void *context)
{
    struct listener *listener = alloc_zeroed(1, sizeof *listener);
    listener->event = event_new(entrance->all->base, fd, EV_READ | EV_PERSIST, on_caller, listener);
    listener->make_channel = make_channel;
    listener->context = context;
    listener->rest = (struct alarm){.ring = on_rested, .context = listener};
    event_add(listener->event, NULL);
    vec_push(&entrance->listeners, listener);
}

static void forget_caller(struct entrance *entrance, struct caller *caller)
{
    proxied_stop(&caller->proxied);
    list_remove(&entrance->callers, &caller->link);
    free(caller);
}

void entrance_close(struct entrance *entrance)
{
    LIST_EACH (struct caller, caller, &entrance->callers, link) {
        int fd = caller->proxied.fd;
        forget_caller(entrance, caller);
        close(fd);
    }
    for (size_t i = 0; i < entrance->listeners.count; i++) {
        struct listener *listener = entrance->listeners.items[i];
        int fd = event_get_fd(listener->event);
        alarm_set(&listener->rest, entrance->all->base, NEVER);
        event_free(listener->event);
        close(fd);
    }
    vec_free_items(&entrance->listeners);
}

static void warn(struct entrance *entrance, const char *event, const char *name, const char *value)
{
    if (bucket_take(&entrance->warnings, RATE(1, MINUTE_MS), entrance->all->now_ms))
        entrance->config->log(entrance->config->context, LOG_LEVEL_WARN, event,
                              (const char *const[]){name, value, NULL});
}

static void pause_accepting(struct entrance *entrance, struct listener *listener, const char *why)
{
    event_del(listener->event);
    alarm_set(&listener->rest, entrance->all->base, entrance->all->now_ms + LISTENER_REST_MS);
    warn(entrance, "accept_paused", "why", why);
}

void entrance_admit(struct entrance *entrance, struct channel *channel,
                    const struct ip_address *from)
{
    entrance->accepted++;
    conn_open(entrance->all, channel, from->text, ip_list_has(&entrance->config->trusted, from));
}

static void admit(struct entrance *entrance, const struct listener *listener, int fd,
                  struct ip_address from)
{
    struct channel *channel = listener->make_channel(entrance->all->base, fd, listener->context);
    if (channel)
        entrance_admit(entrance, channel, &from);
    else
        close(fd);
}

static void await_header(struct entrance *entrance, const struct listener *listener, int fd,
                         struct ip_address proxy)
{
    struct caller *caller = alloc_zeroed(1, sizeof *caller);
    *caller = (struct caller){.proxied = {.fd = fd, .client = proxy}, .listener = listener};
    list_append(&entrance->callers, &caller->link, caller);
    proxied_start(&caller->proxied, entrance->all->base);
}

static void refuse_proxy(struct entrance *entrance, const struct proxied *proxied)
{
    struct buf bye = {0};
    code_write_bye(CODE_BAD_REQUEST,
                   "This address is a proxy's, so it must begin with a PROXY header.", &bye);
    send(proxied->fd, bye.data, bye.len, MSG_NOSIGNAL);
    buf_free(&bye);
    warn(entrance, "bad_proxy_header", "proxy", proxied->client.text);
}

static void hear_callers(struct entrance *entrance)
{
    LIST_EACH (struct caller, caller, &entrance->callers, link) {
        const struct proxied *proxied = &caller->proxied;
        if (proxied->status == PROXIED_WAITING)
            continue;
        if (proxied->status == PROXIED_REFUSED)
            refuse_proxy(entrance, proxied);
        if (proxied->status == PROXIED_NAMED)
            admit(entrance, caller->listener, proxied->fd, proxied->client);
        else
            close(proxied->fd);
        forget_caller(entrance, caller);
    }
}

size_t entrance_sockets(const struct entrance *entrance)
{
    return entrance->all->talking.count + entrance->all->closing.count + entrance->callers.count;
}

/* Those who were turned away and do not hang up must not keep others out. */
bool entrance_make_room(struct entrance *entrance)
{
    struct conn *oldest = list_first(&entrance->all->closing);
    bool crowded = entrance_sockets(entrance) >= entrance->config->max_sockets;
    if (oldest && (entrance->all->closing.count >= MAX_CLOSING ||
                   (crowded && oldest->stage != STAGE_DRAINING)))
        conn_free(oldest);
    return entrance_sockets(entrance) < entrance->config->max_sockets;
}

/* Returns whether there may be more. */
static bool accept_one(struct entrance *entrance, struct listener *listener)
{
    if (!entrance_make_room(entrance)) {
        pause_accepting(entrance, listener, strerror(EMFILE));
        return false;
    }
    struct sockaddr_storage from = {0};
    int fd = accept4(event_get_fd(listener->event), (struct sockaddr *)&from,
                     &(socklen_t){sizeof from}, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (fd < 0) {
        if (errno != EAGAIN && errno != EINTR && errno != ECONNABORTED)
            pause_accepting(entrance, listener, strerror(errno));
        return false;
    }
    struct ip_address peer = ip_address_of((struct sockaddr *)&from);
    if (ip_list_has(&entrance->config->proxies, &peer))
        await_header(entrance, listener, fd, peer);
    else
        admit(entrance, listener, fd, peer);
    return true;
}

static void accept_some(struct entrance *entrance, struct listener *listener)
{
    for (size_t i = 0; listener->ready && i < ACCEPTS_PER_PASS; i++)
        listener->ready = accept_one(entrance, listener);
    listener->ready = false;
}

void entrance_serve(struct entrance *entrance)
{
    for (size_t i = 0; i < entrance->listeners.count; i++)
        accept_some(entrance, entrance->listeners.items[i]);
    hear_callers(entrance);
}
