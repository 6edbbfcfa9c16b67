/* Appends to the journal, and moves it into the other tables exactly once, in short steps.
 *
 * Two cursors follow the journal. The first archives rounds with their statistics, and keeps
 * players and settings. The second (fold.h) comes far behind it, and then the journal is deleted.
 * Both wait for enough to gather, unless someone needs the result. Failures are left in the
 * connection. */
#ifndef STORE_SQLITE_DB_APPLIER_H
#define STORE_SQLITE_DB_APPLIER_H

#include "store/sqlite/file/sql.h"

enum apply_depth { APPLY_ARCHIVED, APPLY_FOLDED, APPLY_DEPTHS };

struct applier;

struct applier *applier_new(struct sql *sql);
void applier_free(struct applier *applier);

bool applier_commit(struct applier *applier, const struct buf *batch);
/* The position after all that is committed. */
int64_t applier_end(const struct applier *applier);

/* Asks that all that is committed be applied that far. Returns the position that this means. */
int64_t applier_demand(struct applier *applier, enum apply_depth depth);
int64_t applier_reached(const struct applier *applier, enum apply_depth depth);

/* One transaction. False if nothing was due, or it failed. */
bool applier_step(struct applier *applier);
/* Demands and steps until that is reached. */
bool applier_catch_up(struct applier *applier, enum apply_depth depth);
int64_t applier_journal_bytes(const struct applier *applier);
/* How many steps should come before the next commit: none, until the journal is too long, and then
 * more and more, so that commits slow down smoothly until applying keeps up. */
int64_t applier_steps_owed(const struct applier *applier);

/* Rounds were dropped, so their index needs merging. */
void applier_index_changed(struct applier *applier);

#endif
