/* The kinds of pest, as data. */
#ifndef TESTS_SOAK_HABITS_H
#define TESTS_SOAK_HABITS_H

#include <stdbool.h>
#include <stddef.h>

enum { HABIT_TICK_MS = 20, HABIT_COUNT = 12 };

/* In both texts ' stands for ", # for a number that is new each time, @ for the room that honest
 * players are in, * for a random byte, and ^ for one that is not a control. */
struct habit {
    const char *name;
    size_t crowd;
    const char *opening;
    const char *refrain; /* optional: sent over and over */
    size_t bytes_each_tick;
    int life_ms; /* at most; at least half of it */
    bool is_deaf;
};

extern const struct habit habits[HABIT_COUNT];

#endif
