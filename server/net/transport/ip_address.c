#include "net/transport/ip_address.h"

#include <arpa/inet.h>
#include <string.h>

#include "base/alloc.h"

enum { MAPPED_PREFIX_BYTES = 12 };

struct ip_address ip_address_of(const struct sockaddr *socket_address)
{
    struct ip_address address = {0};
    if (socket_address->sa_family == AF_INET) {
        struct sockaddr_in v4;
        memcpy(&v4, socket_address, sizeof v4);
        address.port = ntohs(v4.sin_port);
        inet_ntop(AF_INET, &v4.sin_addr, address.text, sizeof address.text);
        return address;
    }
    struct sockaddr_in6 v6;
    memcpy(&v6, socket_address, sizeof v6);
    address.port = ntohs(v6.sin6_port);
    if (IN6_IS_ADDR_V4MAPPED(&v6.sin6_addr))
        inet_ntop(AF_INET, v6.sin6_addr.s6_addr + MAPPED_PREFIX_BYTES, address.text,
                  sizeof address.text);
    else
        inet_ntop(AF_INET6, &v6.sin6_addr, address.text, sizeof address.text);
    return address;
}

bool ip_address_parse(struct ip_address *address, const char *text)
{
    struct sockaddr_in v4 = {.sin_family = AF_INET};
    struct sockaddr_in6 v6 = {.sin6_family = AF_INET6};
    if (inet_pton(AF_INET, text, &v4.sin_addr) == 1)
        *address = ip_address_of((struct sockaddr *)&v4);
    else if (inet_pton(AF_INET6, text, &v6.sin6_addr) == 1)
        *address = ip_address_of((struct sockaddr *)&v6);
    else
        return false;
    return true;
}

void ip_list_add(struct ip_list *list, const struct ip_address *address)
{
    list->items = alloc_resize(list->items, list->count + 1, sizeof *address);
    list->items[list->count++] = *address;
}

bool ip_list_has(const struct ip_list *list, const struct ip_address *address)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i].text, address->text) == 0)
            return true;
    return false;
}
