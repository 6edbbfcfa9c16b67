/* The trades of Landlord's expert. It remembers nothing between moves, so it works out its offer
 * afresh at each step of drafting it. */
#ifndef BOTS_LANDLORD_BARGAINING_H
#define BOTS_LANDLORD_BARGAINING_H

#include "games/landlord/landlord.h"

/* Before the roll: the side to which there is an offer worth making, or SIDE_NONE. */
int bargain_find_partner(const struct landlord *round);
/* The next move in drafting an offer, which a person may have begun. */
move_t bargain_draft(const struct landlord *round);
move_t bargain_answer(const struct landlord *round);

#endif
