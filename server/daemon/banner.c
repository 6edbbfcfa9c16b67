#include "daemon/banner.h"

#include <net/if.h>

#include "base/endpoint.h"
#include "base/text.h"
#include "proto/page_link.h"
#include "proto/wire.h"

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

/* The addresses at which a listener is reached from other machines, IPv4 first. */
struct reach {
    bool everywhere; /* else it is reached only where it is bound */
    struct ip_address outside[MAX_SHOWN];
    size_t count;
};

static void add_family(struct reach *reach, const struct ifaddrs *interface, int family)
{
    for (; interface && reach->count < MAX_SHOWN; interface = interface->ifa_next)
        if (reaches_others(interface, family))
            reach->outside[reach->count++] = ip_address_of(interface->ifa_addr);
}

static struct reach find_reach(const struct ip_address *bound, const struct ifaddrs *interfaces)
{
    bool both_families = strcmp(bound->text, "::") == 0;
    struct reach reach = {.everywhere = both_families || strcmp(bound->text, "0.0.0.0") == 0};
    if (reach.everywhere)
        add_family(&reach, interfaces, AF_INET);
    if (both_families)
        add_family(&reach, interfaces, AF_INET6);
    return reach;
}

void banner_invite(struct buf *out, const struct ip_address *bound,
                   const struct ifaddrs *interfaces)
{
    struct reach reach = find_reach(bound, interfaces);
    if (!reach.everywhere) {
        buf_add_text(out, "To play:\n");
        add_commands(out, bound);
        return;
    }
    if (reach.count > 0)
        buf_add_text(out, "To play from another machine:\n");
    for (size_t i = 0; i < reach.count; i++) {
        reach.outside[i].port = bound->port;
        add_commands(out, &reach.outside[i]);
    }
    buf_add_text(out, "To play on this machine:\n");
    add_commands(out, &(struct ip_address){.text = "localhost", .port = bound->port});
}

static void add_link(struct buf *out, struct page_place page, const char *host)
{
    buf_add_text(out, "  ");
    page_link_write(page, host, out);
    buf_add_char(out, '\n');
}

void banner_link(struct buf *out, const struct ip_address *bound, bool tls,
                 const struct ifaddrs *interfaces)
{
    struct reach reach = find_reach(bound, interfaces);
    struct page_place page = {bound->port, tls};
    buf_add_text(out, "To play in a browser:\n");
    for (size_t i = 0; i < reach.count; i++)
        add_link(out, page, reach.outside[i].text);
    add_link(out, page, reach.everywhere ? "localhost" : bound->text);
}

void banner_offer_page(struct buf *out)
{
    buf_printf(out, "To let people play in a browser, start it with --web :%d\n", DEFAULT_WEB_PORT);
}
