/* One connection to a server, from dialling to its loss. It checks the hello, cuts what follows
 * into bounded lines, and pings a quiet server to learn whether it is still there. */
#ifndef CLIENT_CONNECTION_H
#define CLIENT_CONNECTION_H

#include <event2/event.h>
#include <netdb.h>
#include <openssl/ssl.h>

#include "base/endpoint.h"
#include "proto/framer.h"

/* Where to connect, and how long to wait there; client/limits.h explains the times. */
struct route {
    struct endpoint server;
    struct addrinfo *addresses;
    SSL_CTX *trust; /* NULL for plain text */
    int64_t nudge_after_ms, hello_within_ms, ping_after_ms, answer_within_ms;
};

struct connection_handlers {
    void (*greeted)(void *context);
    /* Any line after the hello, but for the answers to our pings. */
    void (*line)(void *context, struct span line);
    /* The last call, and the only one that may free the connection. `why` is a sentence. */
    void (*lost)(void *context, const char *why, bool worth_retrying);
};

/* The route and the handlers must outlive it. */
struct connection *connection_open(struct event_base *base, const struct route *route,
                                   const struct connection_handlers *handlers, void *context);
/* Takes NULL too. */
void connection_free(struct connection *connection);

/* Dropped unless the server has said hello. */
void connection_send(struct connection *connection, const struct buf *lines);
/* While paused it reads nothing, and does not blame the server for the silence. */
void connection_pause(struct connection *connection, bool paused);

#endif
