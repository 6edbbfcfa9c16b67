#include "store/clock.h"

#include <time.h>

#include "os/clock.h"

static int64_t monotonic_us(void *context)
{
    (void)context;
    return clock_us();
}

static int64_t unix_s(void *context)
{
    (void)context;
    return time(NULL);
}

const struct store_clock store_system_clock = {.monotonic_us = monotonic_us, .unix_s = unix_s};
