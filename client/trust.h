/* TLS as a client: 1.2 or later, with the server's chain and its name or address verified. */
#ifndef CLIENT_TRUST_H
#define CLIENT_TRUST_H

#include <event2/bufferevent.h>
#include <openssl/ssl.h>
#include <stdbool.h>

#include "base/buf.h"

/* Trusts the authorities in `ca_file`, or the system's if that is NULL. The result is for
 * SSL_CTX_free; or NULL, with a sentence added to `why`. */
SSL_CTX *trust_load(const char *ca_file, struct buf *why);

/* A stream that owns `socket`, and carries nothing until the peer has proved to be `host`; NULL if
 * OpenSSL cannot make one. */
struct bufferevent *trust_connect(SSL_CTX *trust, struct event_base *base, int socket,
                                  const char *host);

/* After the handshake has failed: if TLS itself is at fault, and not the network, adds the rest of
 * a sentence that begins with the server's name, and returns true. */
bool trust_explain(struct bufferevent *stream, struct buf *why);

#endif
