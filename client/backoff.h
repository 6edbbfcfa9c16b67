/* When to try a lost server again. Pauses double, and are drawn at random so that a server which
 * restarts is not met by all its clients at once. Start one as `{.rng = {seed}}`. */
#ifndef CLIENT_BACKOFF_H
#define CLIENT_BACKOFF_H

#include <stdbool.h>

#include "base/rng.h"

struct backoff {
    struct rng rng;
    int64_t ceiling_ms; /* of the last pause; 0 outside an outage */
    int64_t outage_began_ms;
    bool connected;
    int64_t connected_ms;
};

void backoff_connected(struct backoff *backoff, int64_t now_ms);
/* After a connection is lost or an attempt fails: how long to pause. A connection that is lost
 * again at once does not end the outage. */
int64_t backoff_next_ms(struct backoff *backoff, int64_t now_ms);

#endif
