/* Times of day, as people type and read them, in the zone of the machine that draws the screen. */
#ifndef UI_BASE_CALENDAR_H
#define UI_BASE_CALENDAR_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buf.h"

/* Reads a span from now, such as 20m; the next 19:30; or 2027-01-05T19:30. Times are Unix times. */
bool calendar_parse(const char *text, int64_t now_s, int64_t *time_s);
/* Adds "Tue 5 Jan 19:30 CET". */
void calendar_describe(int64_t time_s, struct buf *out);

#endif
