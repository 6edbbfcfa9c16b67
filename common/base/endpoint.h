/* A host and a port, as people write them on a command line. Nothing is resolved here. */
#ifndef BASE_ENDPOINT_H
#define BASE_ENDPOINT_H

#include <stdint.h>

enum {
    ENDPOINT_HOST_SIZE = 256,
    ENDPOINT_TEXT_SIZE = ENDPOINT_HOST_SIZE + sizeof "[]:65535",
};

struct endpoint {
    char host[ENDPOINT_HOST_SIZE]; /* without brackets; empty if none was given */
    uint16_t port;
};

/* Reads `host`, `host:port`, `:port`, `[::1]`, `[::1]:port` or a bare `::1`; port 0 is allowed.
 * Returns NULL, or a sentence on what is wrong and leaves `endpoint` as it was. */
const char *endpoint_parse(struct endpoint *endpoint, const char *text, uint16_t default_port);

/* Writes `host:port`, with brackets round an IPv6 address, and returns `text`. */
const char *endpoint_format(const struct endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE]);

#endif
