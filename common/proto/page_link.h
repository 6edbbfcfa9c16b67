/* Links to a server's page. */
#ifndef PROTO_PAGE_LINK_H
#define PROTO_PAGE_LINK_H

#include <stdbool.h>

#include "base/buf.h"

/* A server knows its page's port, but not by what name it is reached. */
struct page_place {
    uint16_t port; /* 0 if there is no page */
    bool tls;
};

/* Adds `http://HOST:PORT/`. */
void page_link_write(struct page_place place, const char *host, struct buf *out);

#endif
