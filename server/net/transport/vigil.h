/* Notices a peer that has died, and waits for one that is only cut off for a while.
 *
 * The kernel watches an idle socket, so that it never wakes us. But it starts its count again at
 * the first write after a silence, which could double the time. So a socket that has been written
 * to is also looked at from here, until all of its output is acknowledged. */
#ifndef NET_TRANSPORT_VIGIL_H
#define NET_TRANSPORT_VIGIL_H

#include "net/transport/channel.h"

/* Sets the kernel's part on a listening socket, from which the accepted ones inherit it. */
void vigil_prepare(int fd);

/* For each write, unless `channel->vigil` is set. It marks a dead peer's channel broken. */
void vigil_start(struct channel *channel, struct event_base *base, int fd);
void vigil_stop(struct channel *channel);

#endif
