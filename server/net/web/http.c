#include "net/web/http.h"

#include <event2/buffer.h>
#include <event2/bufferevent_ssl.h>
#include <fcntl.h>
#include <openssl/err.h>
#include <unistd.h>

#include "base/alloc.h"
#include "net/transport/alarm.h"
#include "net/transport/limits.h"
#include "net/transport/tls.h"
#include "net/web/headers.h"
#include "net/web/message.h"

struct http {
    struct http_config config;
    struct evhttp *server;
    struct list visitors; /* first, the one that has gone longest without a request */
};

struct visitor {
    struct http *http;
    struct bufferevent *stream;           /* a reference of our own */
    struct evhttp_connection *connection; /* NULL once evhttp has closed it */
    struct evhttp_request *request;       /* that waits for a turn */
    struct evbuffer_cb_entry *input_watch;
    SSL *ssl;
    struct event *handshake;        /* while that goes on */
    struct ip_address peer, client; /* the latter as of its last request */
    struct link link;
    struct turn turn;
    struct alarm deadline;
    bool unwelcome;
};

static void wake(struct visitor *visitor)
{
    shares_add_turn(visitor->http->config.shares, &visitor->turn);
}

static void end_handshake(struct visitor *visitor)
{
    if (visitor->handshake)
        event_free(visitor->handshake);
    visitor->handshake = NULL;
}

static void join_share(struct visitor *visitor, struct ip_address client)
{
    visitor->client = client;
    visitor->turn.share = net_hold_share(visitor->http->config.net, &client);
    visitor->turn.share->visitors++;
}

static void leave_share(struct visitor *visitor)
{
    struct shares *shares = visitor->http->config.shares;
    visitor->turn.share->visitors--;
    shares_cancel_turn(shares, &visitor->turn);
    shares_release(shares, visitor->turn.share);
}

static void drop(struct visitor *visitor)
{
    struct http *http = visitor->http;
    end_handshake(visitor);
    evbuffer_remove_cb_entry(bufferevent_get_input(visitor->stream), visitor->input_watch);
    bufferevent_decref(visitor->stream);
    if (visitor->connection)
        evhttp_connection_free(visitor->connection);
    SSL_free(visitor->ssl);
    alarm_set(&visitor->deadline, http->config.base, NEVER);
    list_remove(&http->visitors, &visitor->link);
    leave_share(visitor);
    free(visitor);
}

static void on_deadline(void *visitor)
{
    drop(visitor);
}

static void renew_stay(struct visitor *visitor)
{
    struct http *http = visitor->http;
    alarm_set(&visitor->deadline, http->config.base, NEVER);
    alarm_set(&visitor->deadline, http->config.base, clock_ms() + HTTP_REQUEST_WITHIN_MS);
    list_remove(&http->visitors, &visitor->link);
    list_append(&http->visitors, &visitor->link, visitor);
}

/* What the server sends in a handshake always fits in a new socket, so it waits only to read. */
static void shake_hands(struct visitor *visitor)
{
    ERR_clear_error();
    if (SSL_get_error(visitor->ssl, SSL_do_handshake(visitor->ssl)) == SSL_ERROR_WANT_READ) {
        event_add(visitor->handshake, NULL);
        return;
    }
    end_handshake(visitor);
    if (SSL_is_init_finished(visitor->ssl))
        bufferevent_enable(visitor->stream, EV_READ);
    else
        drop(visitor);
}

static void answer(struct visitor *visitor)
{
    const struct http_config *config = &visitor->http->config;
    struct http_request request = {visitor->request, visitor, visitor->peer, visitor->client,
                                   visitor->ssl != NULL};
    visitor->request = NULL;
    renew_stay(visitor);
    config->answer(config->context, &request);
}

static void take_turn(struct turn *turn)
{
    struct visitor *visitor = CONTAINER_OF(turn, struct visitor, turn);
    if (!visitor->connection || visitor->unwelcome)
        drop(visitor);
    else if (visitor->handshake)
        shake_hands(visitor);
    else if (visitor->request)
        answer(visitor);
}

/* A proxy's connection may bring each request from another client. */
static void charge_client(struct visitor *visitor)
{
    char *forwarded_for = message_header(visitor->request, "X-Forwarded-For");
    struct ip_address client =
        headers_client(forwarded_for, visitor->peer, visitor->http->config.proxies);
    free(forwarded_for);
    if (strcmp(client.text, visitor->client.text) == 0)
        return;
    leave_share(visitor);
    join_share(visitor, client);
}

static void on_request(struct evhttp_request *request, void *http)
{
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    LIST_EACH (struct visitor, visitor, &((struct http *)http)->visitors, link)
        if (visitor->connection == connection) {
            bufferevent_disable(visitor->stream, EV_READ);
            visitor->request = request;
            charge_client(visitor);
            wake(visitor);
            return;
        }
}

/* evhttp parts an unanswered request from a connection that fails, and leaves it to us. */
static void on_closed(struct evhttp_connection *connection, void *context)
{
    (void)connection;
    struct visitor *visitor = context;
    if (visitor->request && !evhttp_request_get_connection(visitor->request))
        evhttp_request_free(visitor->request);
    visitor->request = NULL;
    visitor->connection = NULL;
    bufferevent_disable(visitor->stream, EV_READ | EV_WRITE);
    wake(visitor);
}

/* A watermark would not do: libevent spins while a reader leaves the input at one. */
static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context)
{
    (void)change;
    struct visitor *visitor = context;
    if (evbuffer_get_length(input) <= HTTP_UNREAD_MAX_BYTES)
        return;
    bufferevent_disable(visitor->stream, EV_READ);
    visitor->unwelcome = true;
    wake(visitor);
}

static void on_handshake_input(evutil_socket_t fd, short what, void *visitor)
{
    (void)fd, (void)what;
    wake(visitor);
}

/* A newcomer displaces the idlest: a browser opens another connection when it needs one. */
static void make_room(struct http *http, const struct visitor *newcomer)
{
    const struct share *share = newcomer->turn.share;
    bool over_part = share->visitors > VISITORS_PER_ADDRESS && !share_is_trusted(share) &&
                     !ip_list_has(http->config.proxies, &newcomer->peer);
    if (!over_part && http->visitors.count <= http->config.max_visitors)
        return;
    LIST_EACH (struct visitor, visitor, &http->visitors, link)
        if (!over_part || visitor->turn.share == share) {
            drop(visitor);
            return;
        }
}

/* libevent 2.1 announces no new connection, but it is the context of its stream's callbacks. */
static void admit(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct visitor *visitor = context;
    struct http *http = visitor->http;
    void *connection = NULL;
    bufferevent_getcb(visitor->stream, NULL, NULL, NULL, &connection);
    if (connection) {
        visitor->connection = connection;
        visitor->peer = ip_address_of(evhttp_connection_get_addr(connection));
        evhttp_connection_set_closecb(connection, on_closed, visitor);
    }
    join_share(visitor, visitor->peer);
    if (!connection) {
        drop(visitor);
        return;
    }
    if (visitor->ssl) {
        bufferevent_disable(visitor->stream, EV_READ | EV_WRITE);
        visitor->handshake = event_new(http->config.base, bufferevent_getfd(visitor->stream),
                                       EV_READ, on_handshake_input, visitor);
        wake(visitor);
    }
    renew_stay(visitor);
    make_room(http, visitor);
}

/* Said to be open, so that it leaves the handshake to us. */
static struct bufferevent *new_tls_stream(struct event_base *base, SSL *ssl)
{
    SSL_set_accept_state(ssl);
    SSL_clear_mode(ssl, SSL_MODE_AUTO_RETRY);
    return bufferevent_openssl_socket_new(base, -1, ssl, BUFFEREVENT_SSL_OPEN, 0);
}

/* The visitor is admitted as soon as evhttp has given the stream its socket, before any input. */
static struct bufferevent *new_stream(struct event_base *base, void *context)
{
    struct http *http = context;
    struct visitor *visitor = alloc_zeroed(1, sizeof *visitor);
    *visitor = (struct visitor){
        .http = http,
        .ssl = http->config.certificate ? alloc_check(SSL_new(*http->config.certificate)) : NULL,
        .turn.take = take_turn,
        .deadline = {.ring = on_deadline, .context = visitor},
    };
    visitor->stream = alloc_check(visitor->ssl ? new_tls_stream(base, visitor->ssl)
                                               : bufferevent_socket_new(base, -1, 0));
    bufferevent_incref(visitor->stream);
    visitor->input_watch =
        alloc_check(evbuffer_add_cb(bufferevent_get_input(visitor->stream), on_input, visitor));
    event_base_once(base, -1, EV_TIMEOUT, admit, visitor, NULL);
    return visitor->stream;
}

/* evhttp shuts a socket down as it lets go of it, so it is left /dev/null under that number. */
static int take_socket(struct bufferevent *stream)
{
    int number = bufferevent_getfd(stream);
    int decoy = open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (decoy < 0)
        return -1;
    int fd = fcntl(number, F_DUPFD_CLOEXEC, 0);
    if (fd >= 0) {
        bufferevent_disable(stream, EV_READ | EV_WRITE);
        bufferevent_setfd(stream, -1);
        dup2(decoy, number);
    }
    close(decoy);
    return fd;
}

struct channel *http_take_over(const struct http_request *request, struct buf *early)
{
    struct visitor *visitor = request->visitor;
    struct event_base *base = visitor->http->config.base;
    struct evbuffer *input = bufferevent_get_input(visitor->stream);
    size_t len = evbuffer_get_length(input);
    if (len > 0)
        buf_add(early, evbuffer_pullup(input, -1), len);
    int fd = take_socket(visitor->stream);
    if (fd < 0)
        return NULL;
    SSL *ssl = visitor->ssl;
    visitor->ssl = NULL;
    drop(visitor);
    return ssl ? tls_adopt(base, fd, ssl) : channel_new_plain(base, fd, NULL);
}

struct http *http_new(const struct http_config *config)
{
    struct http *http = alloc_zeroed(1, sizeof *http);
    *http = (struct http){.config = *config, .server = message_server(config->base, config->fd)};
    evhttp_set_bevcb(http->server, new_stream, http);
    evhttp_set_gencb(http->server, on_request, http);
    return http;
}

void http_free(struct http *http)
{
    LIST_EACH (struct visitor, visitor, &http->visitors, link)
        drop(visitor);
    evhttp_free(http->server);
    free(http);
}
