/* Milliseconds, as the interface counts them, for libevent's timers. */
#ifndef CLIENT_CLOCK_H
#define CLIENT_CLOCK_H

#include <event2/event.h>
#include <stdint.h>
#include <time.h>

static inline int64_t clock_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Makes the event time out after `delay_ms`, in place of any earlier timeout. */
static inline void clock_arm(struct event *event, int64_t delay_ms)
{
    struct timeval delay = {.tv_sec = delay_ms / 1000, .tv_usec = delay_ms % 1000 * 1000};
    event_add(event, &delay);
}

#endif
