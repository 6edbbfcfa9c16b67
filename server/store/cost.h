/* What applying a record costs, in units of work (tuning.h). Steps end by these figures, and the
 * loop charges them to whoever caused the record. */
#ifndef STORE_COST_H
#define STORE_COST_H

#include "base/buf.h"
#include "core/api/record.h"

/* Follows records as the steps of archiving will take them. A zeroed one is ready. */
struct forecast {
    int64_t step_work;
    struct buf step_variants; /* each between tabs */
};

void forecast_free(struct forecast *forecast);
/* The work of archiving and folding the next record: at least 1. */
int64_t forecast_add(struct forecast *forecast, const struct record *record);

/* Of writing a player, or a room or a setting, of that many bytes. */
int64_t cost_of_player(size_t bytes);
int64_t cost_of_row(size_t bytes);
/* Of keeping a round of that many bytes and replaying it, apart from writing its statistics. */
int64_t cost_of_round(size_t bytes);

#endif
