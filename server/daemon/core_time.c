#include "daemon/core_time.h"

#include "base/util.h"
#include "daemon/limits.h"

/* A stall began at some moment since the last pass; the players are given the benefit. */
int64_t core_time_read(struct core_time *time, int64_t now_ms, int64_t waited_ms)
{
    if (time->due_ms && (now_ms - time->due_ms > STALL_MS || waited_ms > STALL_MS))
        time->lost_ms += now_ms - time->read_ms;
    time->read_ms = now_ms;
    return now_ms - time->lost_ms;
}

int64_t core_time_to_clock(const struct core_time *time, int64_t core_ms)
{
    return core_ms == NEVER ? NEVER : core_ms + time->lost_ms;
}
