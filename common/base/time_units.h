/* Spans of time, in the unit that each name ends with. */
#ifndef BASE_TIME_UNITS_H
#define BASE_TIME_UNITS_H

enum {
    SECOND_MS = 1000,
    MINUTE_MS = 60 * SECOND_MS,
    DAY_MS = 24 * 60 * MINUTE_MS,
    MINUTE_S = 60,
    HOUR_S = 60 * MINUTE_S,
    DAY_S = 24 * HOUR_S,
};

#endif
