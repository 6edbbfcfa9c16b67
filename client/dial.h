/* Makes a TCP connection to the first of a name's addresses that takes one. */
#ifndef CLIENT_DIAL_H
#define CLIENT_DIAL_H

#include <event2/event.h>
#include <netdb.h>

#include "base/buf.h"
#include "base/endpoint.h"

/* Blocks. The addresses, for freeaddrinfo; or NULL, with a sentence added to `why`. */
struct addrinfo *dial_resolve(const struct endpoint *server, struct buf *why);

/* Called once, from the loop, with a non-blocking socket that is now the caller's, or with -1 and
 * an errno. It may free the dial. */
typedef void dial_done(void *context, int socket, int error);

struct dial *dial_start(struct event_base *base, const struct addrinfo *addresses, dial_done *done,
                        void *context);
/* Gives up, if it is still trying. Takes NULL too. */
void dial_free(struct dial *dial);

#endif
