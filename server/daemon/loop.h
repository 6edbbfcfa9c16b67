/* The server's main loop. */
#ifndef DAEMON_LOOP_H
#define DAEMON_LOOP_H

#include "daemon/daemon.h"

/* Until it can serve players, or is asked to stop. False, with `why`, if it never will. */
bool loop_await_ready(struct daemon *daemon, struct buf *why);
/* Until it is asked to stop and has drained. False if it stopped because a commit failed. */
bool loop_run(struct daemon *daemon);

#endif
