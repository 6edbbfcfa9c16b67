/* One pass that deletes guests who are in no open room, those whose tokens expire soonest first.
 *
 * It lists who is in a room while the table of rooms stands still. A guest who enters one after
 * that is recorded again on the way in, and so is spared as well. */
#ifndef STORE_SWEEP_H
#define STORE_SWEEP_H

#include "store/db_parts.h"

struct sweep;

/* Of the guests whose tokens had all expired by then. NULL if there is none. */
struct sweep *sweep_expired(struct db *db, int64_t now_s);
/* Of all guests but that many of the newest. NULL if there are no more than that. */
struct sweep *sweep_oldest(struct db *db, int64_t spared);
void sweep_free(struct sweep *sweep);

/* Before each step. False if it must wait for a fold to end. */
bool sweep_get_ready(struct sweep *sweep);
/* Within the caller's transaction. False once it is over. */
bool sweep_step(struct sweep *sweep);

#endif
