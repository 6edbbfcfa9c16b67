/* A program that we talk to in lines, through its standard input and output. Neither it nor
 * anything that it starts in its process group outlives us, even if we are killed. */
#ifndef CLIENT_ENGINE_PROCESS_H
#define CLIENT_ENGINE_PROCESS_H

#include <event2/event.h>

#include "base/buf.h"

/* Neither may free the process. */
struct process_handlers {
    void (*line)(void *context, const char *line);
    /* Nothing more will come. `how` follows the program's name: "exited with status 3". */
    void (*ended)(void *context, const char *how);
};

/* `command` ends with NULL, and is looked for on the PATH. NULL, with errno set, on failure. */
struct process *process_start(struct event_base *base, char *const *command,
                              const struct process_handlers *handlers, void *context);
void process_send(struct process *process, const char *lines);

/* Sends the last lines and the end of its input, and blocks a moment for it to exit. */
void process_dismiss(struct process *process, const char *lines);
/* Kills the whole group, and waits until it is gone. Takes NULL too. */
void process_free(struct process *process);

#endif
