/* Statistics by variant, summed in memory over some rounds, for a back end to add to its tables. */
#ifndef STORE_SUMS_H
#define STORE_SUMS_H

#include "core/api/query.h"

struct cell_sum {
    int64_t taken, by_winner;
};

/* Of one variant, as played by people or with bots. */
struct sum {
    char text[VARIANT_TEXT_SIZE];
    bool with_bots;
    bool playable; /* by this build, as `variant` */
    struct variant variant;
    int64_t rounds;
    int64_t rows;        /* of openings and cells */
    struct vec openings; /* of opening_row */
    struct cell_sum *cells;
    size_t cell_count;
};

/* A zeroed one is empty. */
struct sums {
    struct vec variants; /* of sum */
    int64_t work;        /* that writing them will take */
};

void sums_count(struct sums *sums, const struct past_round *round, const char *transcript);
/* Leaves it empty. */
void sums_free(struct sums *sums);

#endif
