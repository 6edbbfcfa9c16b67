/* A binary min-heap. */
#include "core/timer.h"

#include "base/util.h"

static struct timer *at(const struct timers *timers, size_t position)
{
    return timers->heap.items[position - 1];
}

static void put(struct timers *timers, size_t position, struct timer *timer)
{
    timers->heap.items[position - 1] = timer;
    timer->position = position;
}

/* Puts `timer` in the hole at `position`, or wherever above or below it the order demands. */
static void sift(struct timers *timers, size_t position, struct timer *timer)
{
    for (; position > 1 && at(timers, position / 2)->at_ms > timer->at_ms; position /= 2)
        put(timers, position, at(timers, position / 2));
    for (size_t child; (child = position * 2) <= timers->heap.count; position = child) {
        if (child < timers->heap.count && at(timers, child + 1)->at_ms < at(timers, child)->at_ms)
            child++;
        if (at(timers, child)->at_ms >= timer->at_ms)
            break;
        put(timers, position, at(timers, child));
    }
    put(timers, position, timer);
}

void timer_wake_by(struct timers *timers, struct timer *timer, int64_t at_ms)
{
    if (at_ms >= (timer->position ? timer->at_ms : NEVER))
        return;
    if (!timer->position) {
        vec_push(&timers->heap, timer);
        timer->position = timers->heap.count;
    }
    timer->at_ms = at_ms;
    sift(timers, timer->position, timer);
}

void timer_stop(struct timers *timers, struct timer *timer)
{
    if (!timer->position)
        return;
    struct timer *last = vec_remove(&timers->heap, timers->heap.count - 1);
    if (last != timer)
        sift(timers, timer->position, last);
    timer->position = 0;
}

int64_t timers_next_ms(const struct timers *timers)
{
    return timers->heap.count ? at(timers, 1)->at_ms : NEVER;
}

void timers_fire(struct timers *timers, int64_t now_ms)
{
    while (timers_next_ms(timers) <= now_ms) {
        struct timer *timer = at(timers, 1);
        timer_stop(timers, timer);
        timer->fire(timer);
    }
}

void timers_free(struct timers *timers)
{
    vec_free(&timers->heap);
}
