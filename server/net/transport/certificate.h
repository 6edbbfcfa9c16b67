/* The server's certificate and key, and the terms on which it speaks TLS. */
#ifndef NET_TRANSPORT_CERTIFICATE_H
#define NET_TRANSPORT_CERTIFICATE_H

#include <openssl/ssl.h>

#include "base/buf.h"

/* Reads two PEM files. Release the result with SSL_CTX_free, at any time: a connection keeps its
 * own reference. NULL, with `why`, if they cannot be used. */
SSL_CTX *certificate_load(const char *chain_file, const char *key_file, struct buf *why);

#endif
