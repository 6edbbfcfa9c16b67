#include "net/tls.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/bufferevent_ssl.h>
#include <openssl/err.h>

#include "base/alloc.h"
#include "core/limits.h"
#include "net/clock.h"

struct tls {
    struct channel channel; /* first, so that one is cast to the other */
    struct bufferevent *stream;
    struct event *handshake_timer; /* NULL once it is done */
    bool paused, reading, peer_done;
};

static size_t unread_bytes(const struct tls *tls)
{
    return evbuffer_get_length(bufferevent_get_input(tls->stream));
}

/* Stops decrypting while input waits to be taken. That bounds it with no watermark, which spins the
 * loop while it stays full. */
static void update_reading(struct tls *tls)
{
    bool wanted = !tls->paused && !tls->peer_done && unread_bytes(tls) == 0;
    if (wanted == tls->reading)
        return;
    tls->reading = wanted;
    if (wanted)
        bufferevent_enable(tls->stream, EV_READ);
    else
        bufferevent_disable(tls->stream, EV_READ);
}

static size_t tls_read(struct channel *channel, char *bytes, size_t size)
{
    struct tls *tls = (struct tls *)channel;
    size_t len = bufferevent_read(tls->stream, bytes, size);
    channel->ended = len == 0 && tls->peer_done;
    channel->readable = unread_bytes(tls) > 0 || (tls->peer_done && !channel->ended);
    update_reading(tls);
    return len;
}

static void tls_pause(struct channel *channel, bool paused)
{
    struct tls *tls = (struct tls *)channel;
    tls->paused = paused;
    update_reading(tls);
}

static bool is_dead(int fd)
{
    return send(fd, "", 0, MSG_NOSIGNAL) < 0 && errno != EAGAIN && errno != EINTR;
}

static void tls_write(struct channel *channel, struct span bytes)
{
    struct bufferevent *stream = ((struct tls *)channel)->stream;
    if (bytes.len == 0 ? is_dead(bufferevent_getfd(stream))
                       : bufferevent_write(stream, bytes.data, bytes.len) != 0)
        channel->broken = true;
}

static size_t tls_backlog(const struct channel *channel)
{
    return evbuffer_get_length(bufferevent_get_output(((const struct tls *)channel)->stream));
}

static void tls_end_output(struct channel *channel)
{
    struct tls *tls = (struct tls *)channel;
    SSL_shutdown(bufferevent_openssl_get_ssl(tls->stream));
    ERR_clear_error();
    shutdown(bufferevent_getfd(tls->stream), SHUT_WR);
}

static void stop_handshake_timer(struct tls *tls)
{
    if (tls->handshake_timer)
        event_free(tls->handshake_timer);
    tls->handshake_timer = NULL;
}

static void tls_free(struct channel *channel)
{
    struct tls *tls = (struct tls *)channel;
    stop_handshake_timer(tls);
    bufferevent_free(tls->stream);
    free(tls);
}

static void on_input(struct bufferevent *stream, void *context)
{
    (void)stream;
    struct tls *tls = context;
    if (tls->channel.readable)
        update_reading(tls);
    tls->channel.readable = true;
    tls->channel.notify(tls->channel.owner);
}

static void on_drained(struct bufferevent *stream, void *context)
{
    (void)stream;
    struct channel *channel = context;
    channel->notify(channel->owner);
}

static void on_change(struct bufferevent *stream, short what, void *context)
{
    struct tls *tls = context;
    if (what & BEV_EVENT_CONNECTED) {
        stop_handshake_timer(tls);
    } else if ((what & BEV_EVENT_EOF) && !tls->handshake_timer && !tls->peer_done) {
        tls->peer_done = tls->channel.readable = true;
        bufferevent_enable(stream, EV_WRITE); /* libevent has stopped both directions */
    } else {
        tls->channel.broken = true;
    }
    tls->channel.notify(tls->channel.owner);
}

static void on_slow_handshake(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct channel *channel = context;
    channel->broken = true;
    channel->notify(channel->owner);
}

struct channel *tls_new_channel(struct event_base *base, int fd, SSL_CTX *certificate)
{
    static const struct channel_ops ops = {
        .read = tls_read,
        .pause = tls_pause,
        .write = tls_write,
        .backlog = tls_backlog,
        .end_output = tls_end_output,
        .free = tls_free,
    };
    SSL *ssl = SSL_new(certificate);
    if (!ssl)
        return NULL;
    struct bufferevent *stream = bufferevent_openssl_socket_new(
        base, fd, ssl, BUFFEREVENT_SSL_ACCEPTING, BEV_OPT_CLOSE_ON_FREE);
    if (!stream)
        return NULL;

    struct tls *tls = alloc_zeroed(1, sizeof *tls);
    *tls = (struct tls){.channel = {.ops = &ops, .encrypted = true}, .stream = stream};
    bufferevent_openssl_set_allow_dirty_shutdown(stream, 1);
    bufferevent_setcb(stream, on_input, on_drained, on_change, tls);
    update_reading(tls);
    struct timeval limit = clock_interval(HANDSHAKE_WITHIN_MS);
    tls->handshake_timer = evtimer_new(base, on_slow_handshake, tls);
    evtimer_add(tls->handshake_timer, &limit);
    return &tls->channel;
}
