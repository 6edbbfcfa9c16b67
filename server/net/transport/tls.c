#include "net/transport/tls.h"

#include <openssl/err.h>

#include "base/alloc.h"
#include "net/transport/alarm.h"
#include "net/transport/limits.h"

struct tls {
    struct channel channel; /* first, so that one is cast to the other */
    struct channel *plain;
    SSL *ssl;
    struct buf early; /* output that waits for the handshake */
    struct alarm handshake;
};

static int pull_bytes(BIO *bio, char *bytes, size_t size, size_t *len)
{
    struct channel *plain = BIO_get_data(bio);
    *len = plain->ops->read(plain, bytes, size);
    BIO_clear_retry_flags(bio);
    if (*len == 0 && !plain->ended && !plain->broken)
        BIO_set_retry_read(bio);
    return *len > 0;
}

static int push_bytes(BIO *bio, const char *bytes, size_t len, size_t *taken)
{
    struct channel *plain = BIO_get_data(bio);
    plain->ops->write(plain, (struct span){bytes, len});
    *taken = len;
    return 1;
}

static long answer_control(BIO *bio, int command, long number, void *pointer)
{
    (void)number, (void)pointer;
    const struct channel *plain = BIO_get_data(bio);
    return command == BIO_CTRL_FLUSH || (command == BIO_CTRL_EOF && plain->ended);
}

/* OpenSSL's name for a stream of bytes. */
static BIO *new_bio(void)
{
    static BIO_METHOD *method;
    if (!method) {
        method = alloc_check(BIO_meth_new(BIO_TYPE_SOURCE_SINK, "channel"));
        BIO_meth_set_read_ex(method, pull_bytes);
        BIO_meth_set_write_ex(method, push_bytes);
        BIO_meth_set_ctrl(method, answer_control);
    }
    return alloc_check(BIO_new(method));
}

static void tls_write(struct channel *channel, struct span bytes)
{
    struct tls *tls = (struct tls *)channel;
    if (bytes.len == 0)
        tls->plain->ops->write(tls->plain, bytes);
    else if (tls->handshake.event)
        buf_add(&tls->early, bytes.data, bytes.len);
    else if (!SSL_write_ex(tls->ssl, bytes.data, bytes.len, &(size_t){0}))
        channel->broken = true;
    channel->broken |= tls->plain->broken;
}

static void finish_handshake(struct tls *tls)
{
    alarm_set(&tls->handshake, NULL, NEVER);
    tls_write(&tls->channel, (struct span){buf_text(&tls->early), tls->early.len});
    buf_free(&tls->early);
    tls->channel.notify(tls->channel.owner);
}

static size_t tls_read(struct channel *channel, char *bytes, size_t size)
{
    struct tls *tls = (struct tls *)channel;
    size_t len = 0;
    ERR_clear_error();
    int error = SSL_get_error(tls->ssl, SSL_read_ex(tls->ssl, bytes, size, &len));
    if (tls->handshake.event && SSL_is_init_finished(tls->ssl))
        finish_handshake(tls);
    if (error == SSL_ERROR_ZERO_RETURN && !tls->handshake.event)
        channel->ended = true;
    else if (error != SSL_ERROR_NONE && error != SSL_ERROR_WANT_READ)
        channel->broken = true;
    channel->readable = SSL_pending(tls->ssl) > 0;
    return len;
}

static void tls_pause(struct channel *channel, bool paused)
{
    struct channel *plain = ((struct tls *)channel)->plain;
    plain->ops->pause(plain, paused);
    channel->broken |= plain->broken;
}

static size_t tls_backlog(const struct channel *channel)
{
    const struct tls *tls = (const struct tls *)channel;
    return tls->early.len + tls->plain->ops->backlog(tls->plain);
}

static void tls_end_output(struct channel *channel)
{
    struct tls *tls = (struct tls *)channel;
    SSL_shutdown(tls->ssl);
    tls->plain->ops->end_output(tls->plain);
}

static void tls_free(struct channel *channel)
{
    struct tls *tls = (struct tls *)channel;
    alarm_set(&tls->handshake, NULL, NEVER);
    SSL_free(tls->ssl);
    tls->plain->ops->free(tls->plain);
    buf_free(&tls->early);
    free(tls);
}

static void on_plain_event(void *context)
{
    struct tls *tls = context;
    tls->channel.readable |= tls->plain->readable;
    tls->channel.broken |= tls->plain->broken;
    tls->channel.notify(tls->channel.owner);
}

static void on_slow_handshake(void *context)
{
    struct channel *channel = context;
    channel->broken = true;
    channel->notify(channel->owner);
}

struct channel *tls_adopt(struct event_base *base, int fd, SSL *ssl)
{
    static const struct channel_ops ops = {
        .read = tls_read,
        .pause = tls_pause,
        .write = tls_write,
        .backlog = tls_backlog,
        .end_output = tls_end_output,
        .free = tls_free,
    };
    BIO *bio = new_bio();
    struct tls *tls = alloc_zeroed(1, sizeof *tls);
    *tls = (struct tls){
        .channel = {.ops = &ops, .fd = fd, .encrypted = true, .readable = SSL_pending(ssl) > 0},
        .plain = channel_new_plain(base, fd, NULL),
        .ssl = ssl,
        .handshake = {.ring = on_slow_handshake, .context = tls},
    };
    tls->plain->notify = on_plain_event;
    tls->plain->owner = tls;
    BIO_set_data(bio, tls->plain);
    BIO_set_init(bio, 1);
    SSL_set_bio(ssl, bio, bio);
    /* Or one read would go on for as long as the peer sent records with no data in them. */
    SSL_clear_mode(ssl, SSL_MODE_AUTO_RETRY);
    return &tls->channel;
}

struct channel *tls_new_channel(struct event_base *base, int fd, void *certificate)
{
    SSL *ssl = SSL_new(*(SSL_CTX **)certificate);
    if (!ssl)
        return NULL;
    SSL_set_accept_state(ssl);
    struct tls *tls = (struct tls *)tls_adopt(base, fd, ssl);
    alarm_set(&tls->handshake, base, clock_ms() + HANDSHAKE_WITHIN_MS);
    return &tls->channel;
}
