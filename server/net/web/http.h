/* libevent's HTTP server, made fit for a public port. By itself it bounds neither its connections,
 * nor their input, nor the time that a request may take to arrive. Here they have all three, and
 * TLS handshakes and answers take turns in their address's fair share. */
#ifndef NET_WEB_HTTP_H
#define NET_WEB_HTTP_H

#include <event2/http.h>
#include <openssl/ssl.h>

#include "net/net.h"

/* One connection. */
struct visitor;

struct http_request {
    struct evhttp_request *message;
    struct visitor *visitor;
    struct ip_address peer, client; /* they differ behind a proxy */
    bool encrypted;
};

struct http_config {
    struct event_base *base;
    struct net *net;
    struct shares *shares;
    const struct ip_list *proxies; /* which, like the trusted, may have any part of the visitors */
    size_t max_visitors;
    int fd;                /* from listener_open; it is taken over */
    SSL_CTX **certificate; /* where the current one is kept; NULL for plain HTTP */
    void *context;
    /* Must reply, or take the connection over. */
    void (*answer)(void *context, const struct http_request *request);
};

struct http;

struct http *http_new(const struct http_config *config);
/* Once the loop will not run again. */
void http_free(struct http *http);

/* Ends HTTP on a connection, and returns it as a channel, with what has been read past the request
 * in `early`. The request is then gone. NULL if it cannot, and the request is still to answer. */
struct channel *http_take_over(const struct http_request *request, struct buf *early);

#endif
