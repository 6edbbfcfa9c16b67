#include "net/transport/clock.h"

#include <time.h>

int64_t clock_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t clock_ms(void)
{
    return clock_us() / 1000;
}

struct timeval clock_interval(int64_t ms)
{
    return (struct timeval){.tv_sec = ms / 1000, .tv_usec = ms % 1000 * 1000};
}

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

void clock_set_alarm(struct alarm *alarm, struct event_base *base, int64_t at_ms)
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
