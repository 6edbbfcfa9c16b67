/* Monotonic time, and spans of it as libevent takes them. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stdint.h>
#include <sys/time.h>

int64_t clock_us(void);
int64_t clock_ms(void);
struct timeval clock_interval(int64_t ms);

#endif
