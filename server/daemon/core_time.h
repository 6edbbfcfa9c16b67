/* The time that the core is told. It stands still while the server does, as it would if the server
 * were down, so that a stall runs out nobody's clock or grace. A zeroed one is ready. */
#ifndef DAEMON_CORE_TIME_H
#define DAEMON_CORE_TIME_H

#include <stdbool.h>
#include <stdint.h>

struct core_time {
    int64_t read_ms; /* by the monotonic clock, as is the next */
    int64_t due_ms;  /* when the loop should run again; 0 before its first pass */
    int64_t lost_ms;
};

/* At the start of a pass. `waited_ms` is how long the commit that is under way has taken. */
int64_t core_time_read(struct core_time *time, int64_t now_ms, int64_t waited_ms);
/* The monotonic time of one of the core's deadlines, which may be NEVER. */
int64_t core_time_to_clock(const struct core_time *time, int64_t core_ms);

#endif
