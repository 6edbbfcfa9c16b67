/* What the values of a request's headers say. These only read text. */
#ifndef NET_WEB_HEADERS_H
#define NET_WEB_HEADERS_H

#include "net/transport/ip_address.h"

/* Whether a list such as `gzip, br;q=0.5` has that item, in any case, and not with a `q` of 0. */
bool headers_list_has(const char *list, const char *item);

/* Whether a page from `origin` is the site's own, given the Host that was asked for. */
bool headers_is_own_origin(const char *origin, const char *host, bool encrypted);

/* Who is behind `peer`, by X-Forwarded-For. Each proxy adds its own peer to the end, so the list is
 * believed from the right, for as long as it is one of `proxies` that speaks. */
struct ip_address headers_client(const char *forwarded_for, struct ip_address peer,
                                 const struct ip_list *proxies);

#endif
