/* What a db is made of, for the files that implement db.h and store.h. */
#ifndef STORE_DB_PARTS_H
#define STORE_DB_PARTS_H

#include "store/db.h"
#include "store/learners.h"
#include "store/settler.h"

struct db {
    struct sql *sql; /* the connection that writes; once it has failed, the db is only closed */
    struct settler *settler;
    struct learners *learners;
};

/* True while all is well; otherwise it adds what went wrong to `why`. */
bool db_is_sound(const struct db *db, struct buf *why);

#endif
