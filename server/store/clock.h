/* Where the writer and the reader get the time, so that a simulator can supply its own. */
#ifndef STORE_CLOCK_H
#define STORE_CLOCK_H

#include <stdint.h>

struct store_clock {
    void *context;
    int64_t (*monotonic_us)(void *context);
    int64_t (*unix_s)(void *context);
};

extern const struct store_clock store_system_clock;

static inline int64_t store_clock_us(const struct store_clock *clock)
{
    return clock->monotonic_us(clock->context);
}

#endif
