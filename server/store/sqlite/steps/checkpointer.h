/* Keeps the write-ahead log short, by copying it into the database between transactions.
 *
 * That must be done on the connection that writes. In SQLite 3.7.0 to 3.51.2 a checkpoint can lose
 * commits if another connection starts the log over while it begins. */
#ifndef STORE_SQLITE_STEPS_CHECKPOINTER_H
#define STORE_SQLITE_STEPS_CHECKPOINTER_H

#include "store/sqlite/file/sql.h"

struct checkpointer;

/* From now on `writer` makes no checkpoint by itself. Failures are left in it. */
struct checkpointer *checkpointer_new(struct sql *writer);
void checkpointer_free(struct checkpointer *checkpointer);

/* One checkpoint. False if none was due. */
bool checkpointer_step(struct checkpointer *checkpointer);

#endif
