/* The role of a server that stands alone: one core, on SQLite, for its own connections. */
#ifndef DAEMON_SINGLE_H
#define DAEMON_SINGLE_H

#include "daemon/daemon.h"
#include "store/store.h"

/* Takes the store over and restores it, or says why not. */
struct role single_new(struct daemon *daemon, struct store *store, struct buf *why);

#endif
