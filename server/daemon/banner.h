/* What the server prints once it is ready. */
#ifndef DAEMON_BANNER_H
#define DAEMON_BANNER_H

#include <ifaddrs.h>

#include "base/buf.h"
#include "net/transport/ip_address.h"

/* `KIND listening on HOST:PORT`, where `kind` is empty or ends in a space. */
void banner_announce(struct buf *out, const char *kind, const struct ip_address *bound);
/* Commands to paste, for each of this machine's addresses that a listener there serves. */
void banner_invite(struct buf *out, const struct ip_address *bound,
                   const struct ifaddrs *interfaces);
/* The same for the page: links to open. */
void banner_link(struct buf *out, const struct ip_address *bound, bool tls,
                 const struct ifaddrs *interfaces);
/* For a server that has no page: how to have one. */
void banner_offer_page(struct buf *out);

#endif
