/* How a client begins and ends. What these print is signed with `program`, its name. */
#ifndef CLIENT_PROGRAM_H
#define CLIENT_PROGRAM_H

#include <event2/event.h>
#include <stdbool.h>

#include "base/buf.h"

struct ending {
    bool failed;
    int signal;           /* that ended it, or 0 */
    struct buf complaint; /* a sentence for standard error, or empty */
};

/* Opens any standard descriptor that is closed, and ignores SIGPIPE. */
void program_prepare(void);
/* Adds a signal's event, unless our parent had that signal ignored, as nohup does. */
void program_hear_signal(struct event *signal_event);

/* Each of these returns the exit status, and frees what it is given. */
int program_refuse_usage(const char *program, struct buf *why);
int program_print_help(void (*write_help)(struct buf *out));
int program_print_version(const char *program);
int program_end(const char *program, struct ending ending);

#endif
