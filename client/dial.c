#include "client/dial.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "base/alloc.h"
#include "client/limits.h"
#include "client/timeout.h"

struct dial {
    struct event *event;
    const struct addrinfo *untried;
    int socket; /* of the attempt under way, or -1 */
    int error;
    dial_done *done;
    void *context;
};

struct addrinfo *dial_resolve(const struct endpoint *server, struct buf *why)
{
    char port[sizeof "65535"];
    snprintf(port, sizeof port, "%u", (unsigned)server->port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses;
    int status = getaddrinfo(server->host, port, &hints, &addresses);
    if (status == 0)
        return addresses;
    buf_printf(why, "Cannot find the host %s: %s.", server->host,
               status == EAI_SYSTEM ? strerror(errno) : gai_strerror(status));
    return NULL;
}

static void abandon_attempt(struct dial *dial, int error)
{
    /* A refusal proves that the host is there, which says more than a route that one lacks. */
    if (dial->error != ECONNREFUSED)
        dial->error = error;
    if (dial->socket >= 0)
        close(dial->socket);
    dial->socket = -1;
}

static bool begin_attempt(struct dial *dial, const struct addrinfo *address)
{
    dial->socket = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (dial->socket < 0)
        return false;
    setsockopt(dial->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return connect(dial->socket, address->ai_addr, address->ai_addrlen) == 0 ||
           errno == EINPROGRESS;
}

static int socket_error(int socket)
{
    int error;
    socklen_t size = sizeof error;
    return getsockopt(socket, SOL_SOCKET, SO_ERROR, &error, &size) == 0 ? error : errno;
}

static void on_attempt_ended(evutil_socket_t socket, short what, void *context);

static void try_next(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct dial *dial = context;
    while (dial->untried) {
        const struct addrinfo *address = dial->untried;
        dial->untried = address->ai_next;
        if (begin_attempt(dial, address)) {
            event_assign(dial->event, event_get_base(dial->event), dial->socket, EV_WRITE,
                         on_attempt_ended, dial);
            timeout_set(dial->event, CONNECT_WITHIN_MS);
            return;
        }
        abandon_attempt(dial, errno);
    }
    dial->done(dial->context, -1, dial->error);
}

static void on_attempt_ended(evutil_socket_t socket, short what, void *context)
{
    struct dial *dial = context;
    int error = what & EV_WRITE ? socket_error(socket) : ETIMEDOUT;
    if (error != 0) {
        abandon_attempt(dial, error);
        try_next(-1, 0, dial);
        return;
    }
    dial->socket = -1;
    dial->done(dial->context, socket, 0);
}

struct dial *dial_start(struct event_base *base, const struct addrinfo *addresses, dial_done *done,
                        void *context)
{
    struct dial *dial = alloc_zeroed(1, sizeof *dial);
    *dial = (struct dial){.untried = addresses, .socket = -1, .done = done, .context = context};
    dial->event = evtimer_new(base, try_next, dial);
    timeout_set(dial->event, 0);
    return dial;
}

void dial_free(struct dial *dial)
{
    if (!dial)
        return;
    event_free(dial->event);
    abandon_attempt(dial, ECANCELED);
    free(dial);
}
