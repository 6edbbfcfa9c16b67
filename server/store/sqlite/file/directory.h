/* The data directory. */
#ifndef STORE_SQLITE_FILE_DIRECTORY_H
#define STORE_SQLITE_FILE_DIRECTORY_H

#include <stdbool.h>

#include "base/buf.h"

/* Makes it, with its parents, and locks it against other servers until the descriptor that is
 * returned is closed. -1, with `why`, if it cannot. */
int directory_claim(const char *directory, struct buf *why);

/* Adds the path of the database within it. */
void directory_database(const char *directory, struct buf *path);
#endif
