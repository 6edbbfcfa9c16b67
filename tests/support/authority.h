/* Certificates for a test, made by the openssl program in a folder of the test's. */
#ifndef TESTS_SUPPORT_AUTHORITY_H
#define TESTS_SUPPORT_AUTHORITY_H

#include "tests/support/server.h"

/* The paths of two PEM files. */
struct credentials {
    char cert[2 * SERVER_PATH_BYTES];
    char key[2 * SERVER_PATH_BYTES];
};

/* A self-signed authority, in FOLDER/NAME.pem and FOLDER/NAME.key. */
struct credentials authority_new(const char *folder, const char *name);
/* A server's, likewise. `hosts` is like "DNS:localhost,IP:127.0.0.1". */
struct credentials authority_issue(const struct credentials *authority, const char *folder,
                                   const char *name, const char *hosts);

/* Writes an openssl.cnf that allows nothing before TLS 1.3, and returns its path, for OPENSSL_CONF.
 * That is good until the next call. */
const char *authority_demand_tls_1_3(const char *folder);

#endif
