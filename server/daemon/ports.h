/* The listening sockets that the flags ask for. */
#ifndef DAEMON_PORTS_H
#define DAEMON_PORTS_H

#include "daemon/flags.h"

enum port { PORT_GAME, PORT_GAME_TLS, PORT_WEB, PORT_WEB_TLS, PORT_METRICS, PORT_COUNT };

struct ports {
    int fds[PORT_COUNT];    /* -1 where none is wanted; whoever serves one takes it over */
    struct page_place page; /* over TLS, if it is served both ways */
};

/* Opens all of them, and adds to `banner` where they are and how to play; or none, with `why`. */
bool ports_open(struct ports *ports, const struct flags *flags, struct buf *banner,
                struct buf *why);

#endif
