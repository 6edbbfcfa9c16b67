/* A private copy of a data directory's database, brought up to this version with its journal
 * applied. Even reading the original with SQLite would leave files beside it. */
#ifndef STORE_COPY_SNAPSHOT_H
#define STORE_COPY_SNAPSHOT_H

#include "store/sqlite/file/sql.h"

struct snapshot {
    struct sql *sql;
    int lock;          /* of the directory, so that no server starts there meanwhile */
    struct buf folder; /* temporary */
};

/* False, with `why`, if not. Either way it is to be closed. */
bool snapshot_open(struct snapshot *snapshot, const char *directory, struct buf *why);
void snapshot_close(struct snapshot *snapshot);

#endif
