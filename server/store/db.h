/* The database with no threads: each call does its work before it returns. store.h runs the same
 * parts on threads; the simulator and tests call them from here. */
#ifndef STORE_DB_H
#define STORE_DB_H

#include "core/core.h"

struct db;

/* Adds a record to a batch, which is the unit of commit. */
void batch_add(struct buf *batch, const struct record *record);

/* Opens, creates or migrates a database file, or ":memory:". NULL, with `why`, if it cannot. */
struct db *db_open(const char *path, struct buf *why);
void db_close(struct db *db);

/* Appends a batch to the journal, all or nothing. */
bool db_commit(struct db *db, const struct buf *batch, struct buf *why);
/* Moves the whole journal into the tables that it feeds. */
bool db_settle(struct db *db, struct buf *why);
/* Settles, then answers. */
void db_answer(struct db *db, struct query *query);
/* Settles, then makes the core_restore calls, all but core_restored. A room that cannot be replayed
 * is set aside, and adds a line to `report`; so does a failure. */
bool db_restore(struct db *db, struct core *core, struct buf *report);

#endif
