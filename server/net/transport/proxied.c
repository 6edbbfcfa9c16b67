#include "net/transport/proxied.h"

#include <errno.h>
#include <sys/socket.h>

#include "net/transport/limits.h"

/* Looks before it takes, so as to leave the client's own bytes in the socket. */
static enum proxied_status read_more(struct proxied *proxied)
{
    char bytes[PROXY_HEADER_MAX_BYTES];
    ssize_t len = recv(proxied->fd, bytes, sizeof bytes, MSG_PEEK);
    if (len <= 0)
        return len < 0 && (errno == EAGAIN || errno == EINTR) ? PROXIED_WAITING : PROXIED_GONE;
    struct buf *so_far = &proxied->header;
    size_t had = so_far->len;
    buf_add(so_far, bytes, (size_t)len);
    struct proxy_header header = proxy_header_read((struct span){so_far->data, so_far->len});
    size_t used = header.status == PROXY_HEADER_WHOLE ? header.len - had : (size_t)len;
    if (recv(proxied->fd, bytes, used, 0) != (ssize_t)used)
        return PROXIED_GONE;
    if (header.status != PROXY_HEADER_WHOLE)
        return header.status == PROXY_HEADER_PARTIAL ? PROXIED_WAITING : PROXIED_REFUSED;
    if (header.client.text[0])
        proxied->client = header.client;
    return PROXIED_NAMED;
}

static void advance(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct proxied *proxied = context;
    proxied->status = read_more(proxied);
    if (proxied->status != PROXIED_WAITING)
        return;
    int64_t left_ms = proxied->due_ms - clock_ms();
    struct timeval interval = clock_interval(MAX(left_ms, 0));
    if (left_ms <= 0 || event_add(proxied->reading, &interval) != 0)
        proxied->status = PROXIED_REFUSED;
}

void proxied_start(struct proxied *proxied, struct event_base *base)
{
    proxied->due_ms = clock_ms() + PROXY_HEADER_WITHIN_MS;
    proxied->reading = event_new(base, proxied->fd, EV_READ, advance, proxied);
    advance(proxied->fd, 0, proxied);
}

void proxied_stop(struct proxied *proxied)
{
    event_free(proxied->reading);
    buf_free(&proxied->header);
}
