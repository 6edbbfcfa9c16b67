/* What a finished round counts as, in statistics and in results. */
#ifndef STORE_TALLY_H
#define STORE_TALLY_H

#include "core/api/query.h"

/* False for a round that was broken off, so that nobody won or drew, or that began from a setup. */
bool tally_has_result(const struct past_round *round);
/* Counts a round as it went for one side. One that dropped out has lost, whatever came after. */
void tally_round(const struct past_round *round, size_t side, struct tally *tally);
/* Whether it goes into that player's results. */
bool tally_counts_for(const struct past_round *round, const struct past_player *player);

#endif
