/* The server that a client's command line names, and who to be there. */
#ifndef CLIENT_TARGET_H
#define CLIENT_TARGET_H

#include "client/connection.h"
#include "os/cmdline.h"

struct target {
    struct endpoint server;
    const char *name;    /* or NULL */
    const char *ca_file; /* or NULL */
    bool tls;
};

/* Rows for a table of flags, whose values hold a target at offset `at`. */
/* clang-format off */
#define TARGET_TLS_FLAGS(at)                                                                       \
    {"tls", NULL, cmdline_switch, (at) + offsetof(struct target, tls),                             \
     .help = "encrypt, and check the server's certificate"},                                       \
    {"ca", "FILE", cmdline_text, (at) + offsetof(struct target, ca_file),                          \
     .help = "trust the authorities in this PEM file instead of the system's"}
/* clang-format on */

/* Reads the server from the words that were no flags, and checks the rest. False, with a sentence
 * in `why`, if anything is wrong. */
bool target_complete(struct target *target, const struct vec *words, struct buf *why);

/* Loads the authorities and looks the host up, once: a lookup blocks, and would freeze the client
 * in an outage. False, with a sentence in `why` and nothing to free, if either fails. */
bool target_find_route(const struct target *target, struct route *route, struct buf *why);
void target_free_route(struct route *route);

#endif
