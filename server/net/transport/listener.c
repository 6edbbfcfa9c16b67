#include "net/transport/listener.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <unistd.h>

#include "net/transport/limits.h"
#include "net/transport/vigil.h"

static void set_options(int fd, int family)
{
    static const struct {
        int level, name, value;
    } options[] = {
        {SOL_SOCKET, SO_REUSEADDR, 1},
        {IPPROTO_TCP, TCP_NODELAY, 1},
        /* Or the kernel would queue megabytes for a peer that does not read, unseen by us. */
        {IPPROTO_TCP, TCP_NOTSENT_LOWAT, KERNEL_UNSENT_BYTES},
    };
    for (size_t i = 0; i < COUNT_OF(options); i++)
        setsockopt(fd, options[i].level, options[i].name, &options[i].value, sizeof(int));
    vigil_prepare(fd);
    if (family == AF_INET6)
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
}

/* The socket, or minus the error. */
static int listen_at(const struct addrinfo *place)
{
    int fd = socket(place->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return -errno;
    set_options(fd, place->ai_family);
    if (bind(fd, place->ai_addr, place->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0)
        return fd;
    int error = errno;
    close(fd);
    return -error;
}

/* Takes the first address of the family that this machine has. Any other failure is final: a busy
 * port must not be hidden by listening somewhere else. */
static int listen_at_first(const struct addrinfo *places, int family)
{
    int fd = -EADDRNOTAVAIL;
    for (; places && (fd == -EADDRNOTAVAIL || fd == -EAFNOSUPPORT); places = places->ai_next) {
        if (places->ai_family == family)
            fd = listen_at(places);
    }
    return fd;
}

static int refuse(const struct endpoint *endpoint, const char *cause, struct buf *why)
{
    char text[ENDPOINT_TEXT_SIZE];
    buf_printf(why, "cannot listen on %s: %s", endpoint_format(endpoint, text), cause);
    return -1;
}

int listener_open(const struct endpoint *endpoint, struct buf *why)
{
    bool everywhere = endpoint->host[0] == '\0';
    char port[sizeof "65535"];
    snprintf(port, sizeof port, "%u", (unsigned)endpoint->port);
    struct addrinfo hints = {.ai_flags = AI_PASSIVE | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *places;
    int error = getaddrinfo(everywhere ? NULL : endpoint->host, port, &hints, &places);
    if (error)
        return refuse(endpoint, gai_strerror(error), why);

    /* IPv6's wildcard takes in IPv4; but of a name's addresses, IPv4 is the one all can reach. */
    int fd = listen_at_first(places, everywhere ? AF_INET6 : AF_INET);
    if (fd == -EADDRNOTAVAIL || fd == -EAFNOSUPPORT)
        fd = listen_at_first(places, everywhere ? AF_INET : AF_INET6);
    freeaddrinfo(places);
    return fd >= 0 ? fd : refuse(endpoint, strerror(-fd), why);
}

struct ip_address listener_address(int fd)
{
    struct sockaddr_storage bound = {0};
    getsockname(fd, (struct sockaddr *)&bound, &(socklen_t){sizeof bound});
    return ip_address_of((struct sockaddr *)&bound);
}
