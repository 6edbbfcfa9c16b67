#include "daemon/banner.h"

#include <net/if.h>

#include "base/endpoint.h"
#include "base/text.h"

enum { MAX_SHOWN = 4 }; /* a host of containers has dozens of addresses */

static const char *format(const struct ip_address *address, char text[ENDPOINT_TEXT_SIZE])
{
    struct endpoint endpoint = {.port = address->port};
    text_copy(endpoint.host, sizeof endpoint.host, address->text);
    return endpoint_format(&endpoint, text);
}

void banner_announce(struct buf *out, const char *kind, const struct ip_address *bound)
{
    char text[ENDPOINT_TEXT_SIZE];
    buf_printf(out, "%slistening on %s\n", kind, format(bound, text));
}

static void add_commands(struct buf *out, const struct ip_address *address)
{
    char text[ENDPOINT_TEXT_SIZE];
    buf_printf(out, "  bgclient %s\n  telnet %s %u\n", format(address, text), address->text,
               (unsigned)address->port);
}

static bool reaches_others(const struct ifaddrs *interface, int family)
{
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != family ||
        !(interface->ifa_flags & IFF_UP) || (interface->ifa_flags & IFF_LOOPBACK))
        return false;
    /* A link-local address is no use without the name of the other machine's interface. */
    return strncmp(ip_address_of(interface->ifa_addr).text, "fe80:", strlen("fe80:")) != 0;
}

static void add_family(struct buf *out, const struct ifaddrs *interface, int family, uint16_t port,
                       size_t *shown)
{
    for (; interface && *shown < MAX_SHOWN; interface = interface->ifa_next) {
        if (!reaches_others(interface, family))
            continue;
        if ((*shown)++ == 0)
            buf_add_text(out, "To play from another machine:\n");
        struct ip_address address = ip_address_of(interface->ifa_addr);
        address.port = port;
        add_commands(out, &address);
    }
}

void banner_invite(struct buf *out, const struct ip_address *bound,
                   const struct ifaddrs *interfaces)
{
    bool both_families = strcmp(bound->text, "::") == 0;
    if (!both_families && strcmp(bound->text, "0.0.0.0") != 0) {
        buf_add_text(out, "To play:\n");
        add_commands(out, bound);
        return;
    }
    size_t shown = 0;
    add_family(out, interfaces, AF_INET, bound->port, &shown);
    if (both_families)
        add_family(out, interfaces, AF_INET6, bound->port, &shown);
    buf_add_text(out, "To play on this machine:\n");
    add_commands(out, &(struct ip_address){.text = "localhost", .port = bound->port});
}
