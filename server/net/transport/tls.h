/* A channel that speaks TLS over a plain one. The handshake and all decrypting happen in `read`,
 * and so within the connection's turns. */
#ifndef NET_TRANSPORT_TLS_H
#define NET_TRANSPORT_TLS_H

#include <openssl/ssl.h>

#include "net/transport/channel.h"

/* A channel_maker, whose context is where the current SSL_CTX is kept. The channel can be written
 * to at once, and breaks if the handshake takes too long. */
struct channel *tls_new_channel(struct event_base *base, int fd, void *certificate);
/* The same, for a socket on which `ssl` has finished its handshake. It takes over both. */
struct channel *tls_adopt(struct event_base *base, int fd, SSL *ssl);

#endif
