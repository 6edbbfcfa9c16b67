/* Keeps the write-ahead log short, out of the way of commits. A thread of its own copies the log
 * into the database; but the log starts over only if it is all copied when a write begins, so the
 * writer then copies the few pages that came meanwhile. Calls are for the thread that writes. */
#ifndef STORE_CHECKPOINTER_H
#define STORE_CHECKPOINTER_H

#include "store/sql.h"

struct checkpointer;

/* From now on `writer` makes no checkpoint by itself. Failures are left in it. */
struct checkpointer *checkpointer_new(struct sql *writer);
bool checkpointer_start(struct checkpointer *checkpointer);
void checkpointer_free(struct checkpointer *checkpointer);

/* Between transactions. */
void checkpointer_tend(struct checkpointer *checkpointer);

#endif
