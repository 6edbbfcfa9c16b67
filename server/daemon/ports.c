#include "daemon/ports.h"

#include <unistd.h>

#include "daemon/banner.h"
#include "net/transport/listener.h"

static bool open_each(struct ports *ports, const struct flags *flags, struct buf *banner,
                      struct buf *why)
{
    const struct {
        const struct port_flag *flag;
        const char *kind;
    } wanted[PORT_COUNT] = {
        [PORT_GAME] = {&flags->listen, ""},
        [PORT_GAME_TLS] = {&flags->tls_listen, "tls "},
        [PORT_WEB] = {&flags->web, "web "},
        [PORT_WEB_TLS] = {&flags->web_tls, "web-tls "},
        [PORT_METRICS] = {&flags->metrics, "metrics "},
    };
    for (enum port port = 0; port < PORT_COUNT; port++) {
        if (port != PORT_GAME && !wanted[port].flag->given)
            continue;
        ports->fds[port] = listener_open(&wanted[port].flag->at, why);
        if (ports->fds[port] < 0)
            return false;
        struct ip_address bound = listener_address(ports->fds[port]);
        banner_announce(banner, wanted[port].kind, &bound);
    }
    return true;
}

static void invite(const struct ports *ports, struct buf *banner)
{
    struct ifaddrs *interfaces = NULL;
    getifaddrs(&interfaces);
    struct ip_address bound = listener_address(ports->fds[PORT_GAME]);
    banner_invite(banner, &bound, interfaces);
    if (ports->page.port) {
        bound = listener_address(ports->fds[ports->page.tls ? PORT_WEB_TLS : PORT_WEB]);
        banner_link(banner, &bound, ports->page.tls, interfaces);
    } else {
        banner_offer_page(banner);
    }
    if (interfaces)
        freeifaddrs(interfaces);
}

bool ports_open(struct ports *ports, const struct flags *flags, struct buf *banner, struct buf *why)
{
    for (enum port port = 0; port < PORT_COUNT; port++)
        ports->fds[port] = -1;
    if (!open_each(ports, flags, banner, why)) {
        for (enum port port = 0; port < PORT_COUNT; port++)
            if (ports->fds[port] >= 0)
                close(ports->fds[port]);
        return false;
    }
    int fd = ports->fds[flags->web_tls.given ? PORT_WEB_TLS : PORT_WEB];
    ports->page =
        (struct page_place){.port = fd < 0 ? 0 : listener_address(fd).port, flags->web_tls.given};
    invite(ports, banner);
    return true;
}
