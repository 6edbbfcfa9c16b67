#include "core/runtime/timer.h"

#include "base/util.h"

void timer_wake_by(struct timers *timers, struct timer *timer, int64_t at_ms)
{
    if (at_ms < (timer->due.position ? timer->due.key : NEVER))
        heap_set(&timers->heap, &timer->due, at_ms);
}

void timer_stop(struct timers *timers, struct timer *timer)
{
    heap_remove(&timers->heap, &timer->due);
}

int64_t timers_next_ms(const struct timers *timers)
{
    const struct heap_node *first = heap_first(&timers->heap);
    return first ? first->key : NEVER;
}

void timers_fire(struct timers *timers, int64_t now_ms)
{
    while (timers_next_ms(timers) <= now_ms) {
        struct timer *timer = CONTAINER_OF(heap_first(&timers->heap), struct timer, due);
        timer_stop(timers, timer);
        timer->fire(timer);
    }
}

void timers_free(struct timers *timers)
{
    heap_free(&timers->heap);
}
