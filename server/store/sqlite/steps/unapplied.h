/* The players whose latest records the pruner may not have seen. It chooses guests from the tables,
 * and meanwhile one of them may have come back, or even registered, and left again. */
#ifndef STORE_SQLITE_STEPS_UNAPPLIED_H
#define STORE_SQLITE_STEPS_UNAPPLIED_H

#include "store/store.h"

/* A zeroed one is empty. */
struct unsettled {
    struct buf saves; /* in the order of the journal */
};

void unsettled_free(struct unsettled *unsettled);
/* The player's record ends at that position. */
void unsettled_add(struct unsettled *unsettled, player_id id, int64_t position);
void unsettled_forget_up_to(struct unsettled *unsettled, int64_t position);
/* Takes out the guests who have a record after that position. */
void unsettled_spare(const struct unsettled *unsettled, int64_t position,
                     struct proposed_guests *guests);

#endif
