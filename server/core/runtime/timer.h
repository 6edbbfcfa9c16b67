/* Deadlines. A timer lives inside its owner, who stops it before going away. */
#ifndef CORE_RUNTIME_TIMER_H
#define CORE_RUNTIME_TIMER_H

#include <stdint.h>

#include "base/heap.h"

struct timer {
    void (*fire)(struct timer *timer);
    struct heap_node due; /* its key is the time */
};

struct timers {
    struct heap heap;
};

/* Makes it fire at `at_ms`, unless it is set to fire sooner. Owners check what is really due when
 * it fires, so a deadline that moves away, as one does with every move, costs nothing. */
void timer_wake_by(struct timers *timers, struct timer *timer, int64_t at_ms);
void timer_stop(struct timers *timers, struct timer *timer);

/* The earliest deadline, or NEVER. */
int64_t timers_next_ms(const struct timers *timers);
/* Stops and fires each that is due, earliest first. */
void timers_fire(struct timers *timers, int64_t now_ms);
void timers_free(struct timers *timers);

#endif
