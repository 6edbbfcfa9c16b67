/* Moves a single server's data to PostgreSQL. */
#ifndef STORE_COPY_COPY_H
#define STORE_COPY_COPY_H

#include <stdbool.h>

#include "base/buf.h"

/* Copies all of it in one transaction, into a database that has none, and leaves the directory as
 * it was. It says what was copied in `report`, or why nothing was in `why`. */
bool copy_to_postgres(const char *directory, const char *conninfo, struct buf *report,
                      struct buf *why);

#endif
