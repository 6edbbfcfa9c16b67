/* One pass over guests, a few at a time, beginning with those whose tokens expire soonest. Calls
 * are made within a transaction, and only read. */
#ifndef STORE_SQLITE_DB_SWEEP_H
#define STORE_SQLITE_DB_SWEEP_H

#include "store/config.h"
#include "store/sqlite/file/sql.h"

/* A place in the order of guests. */
struct rank {
    int64_t expires, id;
};

struct sweep {
    struct rank at, last;
};

/* Of the guests whose tokens had all expired by then. */
struct sweep sweep_expired(int64_t now_s);
/* Of all guests but that many of the newest. */
struct sweep sweep_oldest(struct sql *sql, int64_t spared);

/* None, once it is over. */
struct proposed_guests sweep_next(struct sweep *sweep, struct sql *sql);

#endif
