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

bool origin_canonical(const char *text, char address[ADDRESS_SIZE])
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

struct origin *origin_get(struct core *core, const char *text)
{
    struct origin wanted = {0};
    if (!origin_canonical(text, wanted.address))
        text_copy(wanted.address, sizeof wanted.address, "0.0.0.0");
    struct origin *origin = map_get(&core->origins, wanted.address);
    if (!origin) {
        origin = alloc_copy(&wanted, sizeof wanted);
        map_put(&core->origins, origin->address, origin);
    }
    return origin;
}

void origin_release(struct core *core, struct origin *origin)
{
    if (origin->connections > 0 || origin->rooms > 0)
        return;
    map_remove(&core->origins, origin->address);
    free(origin);
}
