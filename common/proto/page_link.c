#include "proto/page_link.h"

#include "proto/wire.h"

void page_link_write(struct page_place place, const char *host, struct buf *out)
{
    buf_printf(out, strchr(host, ':') ? "%s://[%s]" : "%s://%s", place.tls ? "https" : "http",
               host);
    if (place.port != (place.tls ? HTTPS_PORT : HTTP_PORT))
        buf_printf(out, ":%u", (unsigned)place.port);
    buf_add_char(out, '/');
}
