/* Judges the first thing that a peer says. */
#ifndef CLIENT_GREETING_H
#define CLIENT_GREETING_H

#include "proto/framer.h"

enum greeting {
    GREETING_HELLO,
    GREETING_LATER, /* a bgserver that cannot take us now */
    GREETING_NEVER, /* one that will not, or that we would not understand, or something else */
};

/* Unless it is a hello, adds the rest of a sentence that begins with the server's name. What that
 * quotes of the peer's is safe to show. */
enum greeting greeting_judge(struct span line, struct buf *why);

#endif
