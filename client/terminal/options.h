/* bgclient's command line. */
#ifndef CLIENT_TERMINAL_OPTIONS_H
#define CLIENT_TERMINAL_OPTIONS_H

#include "client/target.h"

struct options {
    bool help, version;
    struct target target;
    bool line_mode;
};

/* As cmdline_read does. */
bool options_read(struct options *options, const char *const *arguments, struct buf *why);

void options_write_help(struct buf *out);

#endif
