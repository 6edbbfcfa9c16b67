#include "base/endpoint.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

struct parts {
    const char *host;
    size_t host_len;
    const char *port; /* NULL if there is none */
};

static const char *split_bracketed(const char *text, struct parts *parts)
{
    const char *closer = strchr(text, ']');
    if (!closer || (closer[1] != '\0' && closer[1] != ':'))
        return "An IPv6 address with a port is written like [::1]:7611.";
    *parts = (struct parts){text + 1, (size_t)(closer - text - 1), closer[1] ? closer + 2 : NULL};
    return NULL;
}

static const char *split(const char *text, struct parts *parts)
{
    if (strstr(text, "://"))
        return "Give a host and a port, like example.org:7611, and not a URL.";
    if (text[0] == '[')
        return split_bracketed(text, parts);
    const char *colon = strchr(text, ':');
    bool has_port = colon && colon == strrchr(text, ':'); /* two colons make an IPv6 address */
    *parts = has_port ? (struct parts){text, (size_t)(colon - text), colon + 1}
                      : (struct parts){text, strlen(text), NULL};
    return NULL;
}

static const char *check_host(const char *host, size_t len)
{
    if (len >= ENDPOINT_HOST_SIZE)
        return "The host's name is too long.";
    /* The colon is for IPv6, and the percent sign for its zones. */
    if (strspn(host, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:%") < len)
        return "A host is an IP address, or a name of letters, digits, dots and hyphens.";
    return NULL;
}

const char *endpoint_parse(struct endpoint *endpoint, const char *text, uint16_t default_port)
{
    struct parts parts;
    const char *fault = split(text, &parts);
    if (!fault)
        fault = check_host(parts.host, parts.host_len);
    if (fault)
        return fault;
    int64_t port = default_port;
    if (parts.port && !text_to_int(parts.port, 0, UINT16_MAX, &port))
        return "A port is a number up to 65535.";
    *endpoint = (struct endpoint){.port = (uint16_t)port};
    memcpy(endpoint->host, parts.host, parts.host_len);
    return NULL;
}

const char *endpoint_format(const struct endpoint *endpoint, char text[ENDPOINT_TEXT_SIZE])
{
    bool ipv6 = strchr(endpoint->host, ':') != NULL;
    snprintf(text, ENDPOINT_TEXT_SIZE, "%s%s%s:%u", ipv6 ? "[" : "", endpoint->host,
             ipv6 ? "]" : "", (unsigned)endpoint->port);
    return text;
}
