/* The players whose latest records the pruner may not have seen. It chooses guests from the tables,
 * and meanwhile one of them may have come back, or even registered, and left again. */
#ifndef STORE_UNAPPLIED_H
#define STORE_UNAPPLIED_H

#include "store/config.h"

/* A zeroed one is empty. */
struct unapplied {
    struct buf saves; /* in the order of their positions */
};

void unapplied_free(struct unapplied *unapplied);
/* The player's record ends at that position. */
void unapplied_add(struct unapplied *unapplied, player_id id, int64_t position);
void unapplied_forget_up_to(struct unapplied *unapplied, int64_t position);
/* Takes out the guests who have a record after that position. */
void unapplied_spare(const struct unapplied *unapplied, int64_t position,
                     struct proposed_guests *guests);

#endif
