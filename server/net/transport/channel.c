#include "net/transport/channel.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/alloc.h"
#include "net/transport/vigil.h"

struct plain {
    struct channel channel; /* first, so that one is cast to the other */
    bool paused;
    struct event *reading;
    struct event *writing; /* only while there is a backlog */
    struct buf backlog;
};

bool channel_has_input(const struct channel *channel)
{
    int bytes = 0;
    return channel->readable || (ioctl(channel->fd, FIONREAD, &bytes) == 0 && bytes > 0);
}

int64_t channel_silence_ms(const struct channel *channel)
{
    struct tcp_info info = {0};
    getsockopt(channel->fd, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_last_data_recv;
}

static bool must_wait(void)
{
    return errno == EAGAIN || errno == EINTR;
}

static size_t plain_read(struct channel *channel, char *bytes, size_t size)
{
    struct plain *plain = (struct plain *)channel;
    channel->readable = false;
    ssize_t len = recv(plain->channel.fd, bytes, size, 0);
    if (len > 0)
        return (size_t)len;
    if (len == 0)
        channel->ended = true;
    else if (!must_wait())
        channel->broken = true;
    return 0;
}

static void plain_pause(struct channel *channel, bool paused)
{
    struct plain *plain = (struct plain *)channel;
    if (paused == plain->paused)
        return;
    plain->paused = paused;
    if (paused)
        event_del(plain->reading);
    else if (event_add(plain->reading, NULL) != 0)
        channel->broken = true;
}

/* Returns how many bytes are dealt with: all of them, if they can never be sent. */
static size_t send_some(struct plain *plain, const char *bytes, size_t len)
{
    if (len > 0 && !plain->channel.vigil)
        vigil_start(&plain->channel, event_get_base(plain->reading), plain->channel.fd);
    ssize_t sent = send(plain->channel.fd, bytes, len, MSG_NOSIGNAL);
    if (sent >= 0)
        return (size_t)sent;
    if (must_wait())
        return 0;
    plain->channel.broken = true;
    return len;
}

static void drop_backlog(struct plain *plain)
{
    if (plain->writing)
        event_free(plain->writing);
    plain->writing = NULL;
    buf_free(&plain->backlog);
}

static void on_writable(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct plain *plain = context;
    buf_consume(&plain->backlog, send_some(plain, plain->backlog.data, plain->backlog.len));
    if (plain->backlog.len == 0) {
        drop_backlog(plain);
        plain->channel.notify(plain->channel.owner);
    }
}

static void plain_write(struct channel *channel, struct span bytes)
{
    struct plain *plain = (struct plain *)channel;
    size_t sent = plain->writing ? 0 : send_some(plain, bytes.data, bytes.len);
    if (sent == bytes.len)
        return;
    buf_add(&plain->backlog, bytes.data + sent, bytes.len - sent);
    if (plain->writing)
        return;
    struct event_base *base = event_get_base(plain->reading);
    plain->writing = event_new(base, plain->channel.fd, EV_WRITE | EV_PERSIST, on_writable, plain);
    if (event_add(plain->writing, NULL) != 0)
        channel->broken = true;
}

static size_t plain_backlog(const struct channel *channel)
{
    return ((const struct plain *)channel)->backlog.len;
}

static void plain_end_output(struct channel *channel)
{
    shutdown(channel->fd, SHUT_WR);
}

static void plain_free(struct channel *channel)
{
    struct plain *plain = (struct plain *)channel;
    vigil_stop(channel);
    drop_backlog(plain);
    event_free(plain->reading);
    close(plain->channel.fd);
    free(plain);
}

static void on_readable(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct channel *channel = context;
    channel->readable = true;
    channel->notify(channel->owner);
}

struct channel *channel_new_plain(struct event_base *base, int fd, void *unused)
{
    (void)unused;
    static const struct channel_ops ops = {
        .read = plain_read,
        .pause = plain_pause,
        .write = plain_write,
        .backlog = plain_backlog,
        .end_output = plain_end_output,
        .free = plain_free,
    };
    struct plain *plain = alloc_zeroed(1, sizeof *plain);
    *plain = (struct plain){.channel = {.ops = &ops, .fd = fd}, .paused = true};
    plain->reading = event_new(base, fd, EV_READ | EV_PERSIST, on_readable, &plain->channel);
    plain_pause(&plain->channel, false);
    return &plain->channel;
}
