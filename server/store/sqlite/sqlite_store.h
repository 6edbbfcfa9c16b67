/* The store of a single server: one SQLite file in a data directory. */
#ifndef STORE_SQLITE_SQLITE_STORE_H
#define STORE_SQLITE_SQLITE_STORE_H

#include "store/store.h"

/* Creates the directory if need be, locks it and opens the database. NULL, with `why`, if not. */
struct store *sqlite_store_open(const struct store_config *config, struct buf *why);
/* Copies the database of a directory, which a server may be using, to a new file. */
bool sqlite_store_backup(const char *directory, const char *file, struct buf *why);

#endif
