#include "net/web/headers.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/endpoint.h"
#include "proto/wire.h"

static const char blanks[] = " \t";

static char *trim(char *text)
{
    text += strspn(text, blanks);
    for (size_t len = strlen(text); len > 0 && strchr(blanks, text[len - 1]); len--)
        text[len - 1] = '\0';
    return text;
}

static bool is_declined(char *parameter)
{
    const char *weight = parameter ? trim(parameter) : "";
    return strncasecmp(weight, "q=", strlen("q=")) == 0 && strtod(weight + strlen("q="), NULL) <= 0;
}

bool headers_list_has(const char *list, const char *item)
{
    char *copy = alloc_text(list);
    bool found = false;
    for (char *rest = copy; rest && !found;) {
        char *entry = strsep(&rest, ",");
        found = strcasecmp(trim(strsep(&entry, ";")), item) == 0 && !is_declined(entry);
    }
    free(copy);
    return found;
}

static const char *after(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* A plain connection may be from an https page, whose TLS ended at a proxy. */
bool headers_is_own_origin(const char *origin, const char *host, bool encrypted)
{
    const char *secure = after(origin, "https://");
    const char *site = secure || encrypted ? secure : after(origin, "http://");
    uint16_t usual_port = secure ? HTTPS_PORT : HTTP_PORT;
    struct endpoint theirs, ours;
    return site && !endpoint_parse(&theirs, site, usual_port) &&
           !endpoint_parse(&ours, host, usual_port) && strcasecmp(theirs.host, ours.host) == 0 &&
           theirs.port == ours.port;
}

/* Some proxies add the port. */
static bool read_address(char *entry, struct ip_address *address)
{
    struct endpoint endpoint;
    return !endpoint_parse(&endpoint, trim(entry), 0) && ip_address_parse(address, endpoint.host);
}

struct ip_address headers_client(const char *forwarded_for, struct ip_address peer,
                                 const struct ip_list *proxies)
{
    char *list = alloc_text(forwarded_for);
    while (ip_list_has(proxies, &peer)) {
        char *comma = strrchr(list, ',');
        if (!read_address(comma ? comma + 1 : list, &peer) || !comma)
            break;
        *comma = '\0';
    }
    free(list);
    return peer;
}
