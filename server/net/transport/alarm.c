#include "net/transport/alarm.h"

static void clear(struct alarm *alarm)
{
    if (alarm->event)
        event_free(alarm->event);
    alarm->event = NULL;
}

static void on_time(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct alarm *alarm = context;
    clear(alarm);
    alarm->ring(alarm->context);
}

void alarm_set(struct alarm *alarm, struct event_base *base, int64_t at_ms)
{
    if (at_ms == NEVER) {
        clear(alarm);
        return;
    }
    if (alarm->event && alarm->at_ms <= at_ms)
        return;
    if (!alarm->event)
        alarm->event = evtimer_new(base, on_time, alarm);
    alarm->at_ms = at_ms;
    int64_t left_ms = at_ms - clock_ms();
    struct timeval interval = clock_interval(MAX(left_ms, 0));
    evtimer_add(alarm->event, &interval);
}
