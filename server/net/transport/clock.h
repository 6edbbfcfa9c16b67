/* Monotonic time, and alarms on the event loop. */
#ifndef NET_TRANSPORT_CLOCK_H
#define NET_TRANSPORT_CLOCK_H

#include <event2/event.h>

#include "base/util.h"

int64_t clock_us(void);
int64_t clock_ms(void);
struct timeval clock_interval(int64_t ms);

/* It may ring early, so that a deadline which keeps moving away costs nothing: look at the time and
 * set it again. It holds memory only while it is set. Start one with `ring` and `context`. */
struct alarm {
    void (*ring)(void *context);
    void *context;
    struct event *event;
    int64_t at_ms;
};

/* NEVER clears it. */
void clock_set_alarm(struct alarm *alarm, struct event_base *base, int64_t at_ms);

#endif
