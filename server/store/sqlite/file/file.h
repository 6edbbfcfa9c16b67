/* Opening and closing the database file, so that one that is refused stays as it was. Failures are
 * left in the connection, which is returned regardless. */
#ifndef STORE_SQLITE_FILE_FILE_H
#define STORE_SQLITE_FILE_FILE_H

#include "store/sqlite/file/sql.h"

/* For the one connection that writes: creates the file if need be, checks it and migrates it. */
struct sql *file_open(const char *path);
/* For any other, to a file that exists. It can only read, and makes no checkpoint: see
 * checkpointer.h. */
struct sql *file_connect(const char *path);
/* The connection that writes moves the write-ahead log into the file if it is the last to close,
 * unless it has failed. */
void file_close(struct sql *sql);

/* True while all is well; otherwise it adds what went wrong to `why`. */
bool file_is_sound(const struct sql *sql, struct buf *why);

#endif
