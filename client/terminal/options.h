/* bgclient's command line. */
#ifndef CLIENT_TERMINAL_OPTIONS_H
#define CLIENT_TERMINAL_OPTIONS_H

#include <stdbool.h>

#include "base/buf.h"
#include "base/endpoint.h"

struct options {
    enum { OPTIONS_PLAY, OPTIONS_HELP, OPTIONS_VERSION } action;
    struct endpoint server;
    const char *name;    /* or NULL */
    const char *ca_file; /* or NULL */
    bool line_mode;
    bool tls;
};

/* False, with a sentence added to `why`, if the command line is wrong. */
bool options_read(struct options *options, int argc, char **argv, struct buf *why);

const char *options_help(void);

#endif
