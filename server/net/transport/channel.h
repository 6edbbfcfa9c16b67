/* A connection's stream of bytes, plain or encrypted. Its events only set flags and notify its
 * owner, who does the reading later. */
#ifndef NET_TRANSPORT_CHANNEL_H
#define NET_TRANSPORT_CHANNEL_H

#include <event2/event.h>

#include "proto/framer.h"

struct channel {
    const struct channel_ops *ops;
    /* It has become readable, has broken, or has sent all of its backlog. */
    void (*notify)(void *owner);
    void *owner;
    int fd;
    struct vigil *vigil; /* only for a while after a write */
    bool encrypted;
    bool framed;   /* it carries whole messages, so its peer is no terminal */
    bool readable; /* `read` may have something to report */
    bool ended;    /* `read` has reached the end of the input */
    bool broken;   /* nothing more can be sent */
};

struct channel_ops {
    /* Returns how many bytes it took, perhaps none. */
    size_t (*read)(struct channel *channel, char *bytes, size_t size);
    /* Stops watching for input, or starts again. Repeating either costs nothing. */
    void (*pause)(struct channel *channel, bool paused);
    /* What cannot be sent at once joins the backlog. Writing nothing tests for `broken`. */
    void (*write)(struct channel *channel, struct span bytes);
    size_t (*backlog)(const struct channel *channel);
    /* With no backlog: tells the peer that nothing more will come. */
    void (*end_output)(struct channel *channel);
    /* Closes the socket too. */
    void (*free)(struct channel *channel);
};

/* These two ask the kernel, which knows even of what came while the loop was held up. */
bool channel_has_input(const struct channel *channel);
/* How long ago the peer's latest bytes arrived. */
int64_t channel_silence_ms(const struct channel *channel);

/* Makes a channel of an accepted socket. If it returns NULL, the socket is still the caller's. */
typedef struct channel *channel_maker(struct event_base *base, int fd, void *context);

/* Reads and writes the socket directly, and holds no buffer while the peer keeps up. */
channel_maker channel_new_plain;

#endif
