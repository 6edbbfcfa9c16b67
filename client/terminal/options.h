/* bgclient's command line. */
#ifndef CLIENT_TERMINAL_OPTIONS_H
#define CLIENT_TERMINAL_OPTIONS_H

#include <stdbool.h>

#include "base/buf.h"
#include "base/endpoint.h"

struct options {
    bool help, version;
    struct endpoint server;
    const char *name;    /* or NULL */
    const char *ca_file; /* or NULL */
    bool line_mode;
    bool tls;
};

/* As cmdline_read does. */
bool options_read(struct options *options, const char *const *arguments, struct buf *why);

void options_write_help(struct buf *out);

#endif
