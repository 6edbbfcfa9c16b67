/* Landlord's expert. It decides by appraising the position, and does not look ahead. */
#ifndef BOTS_LANDLORD_POLICY_H
#define BOTS_LANDLORD_POLICY_H

#include "bots/search.h"

/* Its bids and sums may be any of the `amounts`, not only the samples in `legal`. */
struct analysis landlord_search(struct search *search, const void *state);
/* A hasty move lets a chance go by: it rolls without building or trading, or passes in an auction.
 * It never parts with anything that the expert would keep. */
struct analysis landlord_impulse(struct search *search, const void *state);

#endif
