/* The server's main loop, and the rule that it keeps: on disk before on the wire. */
#ifndef DAEMON_LOOP_H
#define DAEMON_LOOP_H

#include "daemon/daemon.h"

/* What the core calls. */
struct core_driver loop_core_driver(struct daemon *daemon);
struct moment loop_now(void);

/* Until it is asked to stop and has drained. False if it stopped because a commit failed. */
bool loop_run(struct daemon *daemon);

#endif
