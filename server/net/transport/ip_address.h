/* IP addresses as text, in one spelling each, so that equal addresses are equal strings. An IPv4
 * address that is mapped into IPv6 is written as IPv4. */
#ifndef NET_TRANSPORT_IP_ADDRESS_H
#define NET_TRANSPORT_IP_ADDRESS_H

#include <netinet/in.h>
#include <stdbool.h>
#include <stddef.h>

struct ip_address {
    char text[INET6_ADDRSTRLEN];
    uint16_t port;
};

/* Of an AF_INET or AF_INET6 socket address. */
struct ip_address ip_address_of(const struct sockaddr *socket_address);
/* Reads a numeric address with no port. */
bool ip_address_parse(struct ip_address *address, const char *text);

/* A zeroed one is empty. Release `items` with free(). */
struct ip_list {
    struct ip_address *items;
    size_t count;
};

void ip_list_add(struct ip_list *list, const struct ip_address *address);
/* Whatever its port. */
bool ip_list_has(const struct ip_list *list, const struct ip_address *address);

#endif
