/* Alarms on the event loop. */
#ifndef NET_TRANSPORT_ALARM_H
#define NET_TRANSPORT_ALARM_H

#include <event2/event.h>

#include "base/util.h"
#include "os/clock.h"

/* It may ring early, so that a deadline which keeps moving away costs nothing: look at the time and
 * set it again. It holds memory only while it is set. Start one with `ring` and `context`. */
struct alarm {
    void (*ring)(void *context);
    void *context;
    struct event *event;
    int64_t at_ms;
};

/* NEVER clears it. */
void alarm_set(struct alarm *alarm, struct event_base *base, int64_t at_ms);

#endif
