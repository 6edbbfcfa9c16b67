/* A tournament's standings and cross-table for a spreadsheet. */
#ifndef CORE_TOURNAMENTS_CSV_H
#define CORE_TOURNAMENTS_CSV_H

#include "core/tournaments/tournament.h"

/* Adds the page that follows rank `after`; the first has the heading. Returns the `after` of the
 * next page, or 0. */
size_t csv_write_standings(const struct tournament *tournament, size_t after, struct buf *out);

#endif
