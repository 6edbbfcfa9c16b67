/* Milliseconds, as the interface counts them, for libevent's timers. */
#ifndef CLIENT_TIMEOUT_H
#define CLIENT_TIMEOUT_H

#include <event2/event.h>

#include "os/clock.h"

/* Makes the event time out after `delay_ms`, in place of any earlier timeout. */
static inline void timeout_set(struct event *event, int64_t delay_ms)
{
    struct timeval delay = clock_interval(delay_ms);
    event_add(event, &delay);
}

#endif
