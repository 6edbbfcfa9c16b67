/* Deadlines. A timer lives inside its owner, who stops it before going away. */
#ifndef CORE_TIMER_H
#define CORE_TIMER_H

#include <stdint.h>

#include "base/vec.h"

struct timer {
    void (*fire)(struct timer *timer);
    int64_t at_ms;
    size_t position; /* in the heap, from 1; 0 while stopped */
};

struct timers {
    struct vec heap;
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
