/* A proxy's socket, from its accept until its PROXY header has been taken off it. The header comes
 * before even TLS, so the socket has no channel yet. */
#ifndef NET_TRANSPORT_PROXIED_H
#define NET_TRANSPORT_PROXIED_H

#include "net/transport/alarm.h"
#include "net/transport/proxy_header.h"

enum proxied_status {
    PROXIED_WAITING,
    PROXIED_NAMED,   /* the socket is at its client's first byte */
    PROXIED_GONE,    /* as after a check that only connects */
    PROXIED_REFUSED, /* the header is bad, or late */
};

/* Start one with `fd`, and the proxy's own address in `client`. */
struct proxied {
    int fd;
    struct ip_address client;
    enum proxied_status status;
    struct event *reading;
    int64_t due_ms;
    struct buf header;
};

/* Its status changes at once or in an event, after which it waits for its owner to look. */
void proxied_start(struct proxied *proxied, struct event_base *base);
/* Leaves the socket open. */
void proxied_stop(struct proxied *proxied);

#endif
