/* Reads the header, of version 1 or 2 of the PROXY protocol, in which a proxy names its client. */
#ifndef NET_TRANSPORT_PROXY_HEADER_H
#define NET_TRANSPORT_PROXY_HEADER_H

#include "net/transport/ip_address.h"
#include "proto/framer.h"

enum { PROXY_HEADER_MAX_BYTES = 4096 };

enum proxy_header_status { PROXY_HEADER_WHOLE, PROXY_HEADER_PARTIAL, PROXY_HEADER_BAD };

struct proxy_header {
    enum proxy_header_status status;
    size_t len;               /* of a whole one */
    struct ip_address client; /* empty if it names none, as in a health check */
};

/* Of the first bytes of a connection. No more than the limit is ever needed. */
struct proxy_header proxy_header_read(struct span input);

#endif
