/* Listening sockets, with the options that every accepted connection inherits. */
#ifndef NET_TRANSPORT_LISTENER_H
#define NET_TRANSPORT_LISTENER_H

#include "base/buf.h"
#include "base/endpoint.h"
#include "net/transport/ip_address.h"

/* How long to stop accepting when there are no descriptors, or the loop would spin. */
enum { LISTENER_REST_MS = 20 };

/* A non-blocking socket; or -1, with `why`. No host means every interface, IPv4 and IPv6. */
int listener_open(const struct endpoint *endpoint, struct buf *why);
/* What it is really bound to. */
struct ip_address listener_address(int fd);

#endif
