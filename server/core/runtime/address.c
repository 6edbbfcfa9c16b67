#include "core/runtime/address.h"

#include <arpa/inet.h>
#include <stdio.h>

#include "base/alloc.h"
#include "base/text.h"

#define NETWORK_SUFFIX "/64"

enum { NETWORK_BYTES = 8, MAPPED_IPV4_AT = 12 };

static bool canonical_ipv6(const char *text, char address[ADDRESS_SIZE])
{
    struct in6_addr ip;
    if (inet_pton(AF_INET6, text, &ip) != 1)
        return false;
    if (IN6_IS_ADDR_V4MAPPED(&ip))
        return inet_ntop(AF_INET, ip.s6_addr + MAPPED_IPV4_AT, address, ADDRESS_SIZE) != NULL;

    char network[INET6_ADDRSTRLEN];
    memset(ip.s6_addr + NETWORK_BYTES, 0, sizeof ip.s6_addr - NETWORK_BYTES);
    inet_ntop(AF_INET6, &ip, network, sizeof network);
    snprintf(address, ADDRESS_SIZE, "%s" NETWORK_SUFFIX, network);
    return true;
}

bool address_canonical(const char *text, char address[ADDRESS_SIZE])
{
    struct in_addr ip;
    if (inet_pton(AF_INET, text, &ip) == 1)
        return inet_ntop(AF_INET, &ip, address, ADDRESS_SIZE) != NULL;

    char bare[ADDRESS_SIZE];
    text_copy(bare, sizeof bare, text);
    size_t len = strcspn(bare, "%/"); /* a scope, or our own suffix */
    if (bare[len] == '/' && strcmp(bare + len, NETWORK_SUFFIX) != 0)
        return false;
    bare[len] = '\0';
    return canonical_ipv6(bare, address);
}

struct address *address_get(struct core *core, const char *text)
{
    struct address wanted = {0};
    if (!address_canonical(text, wanted.name))
        text_copy(wanted.name, sizeof wanted.name, "0.0.0.0");
    struct address *address = map_get(&core->runtime.addresses, wanted.name);
    if (!address) {
        address = alloc_copy(&wanted, sizeof wanted);
        map_put(&core->runtime.addresses, address->name, address);
    }
    return address;
}

void address_release(struct core *core, struct address *address)
{
    if (address->connections > 0 || address->rooms > 0)
        return;
    map_remove(&core->runtime.addresses, address->name);
    free(address);
}
