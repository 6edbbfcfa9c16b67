/* Private to net/: the way in, from a listening socket to an open connection. */
#ifndef NET_ENTRANCE_H
#define NET_ENTRANCE_H

#include "net/conn.h"

/* Start one with `config` and `all`. */
struct entrance {
    const struct net_config *config;
    struct conns *all;
    struct vec listeners;
    struct list callers; /* from a proxy, which has not yet said whose they are */
    struct bucket warnings;
    uint64_t accepted;
};

/* These three are as net_listen, net_make_room and net_admit. */
void entrance_listen(struct entrance *entrance, int fd, channel_maker *make_channel, void *context);
bool entrance_make_room(struct entrance *entrance);
void entrance_admit(struct entrance *entrance, struct channel *channel,
                    const struct ip_address *from);

/* Lets in a bounded number of those who wait. */
void entrance_serve(struct entrance *entrance);
/* Of connections at every stage. */
size_t entrance_sockets(const struct entrance *entrance);
/* Stops listening, and drops those who are not yet in. */
void entrance_close(struct entrance *entrance);

#endif
