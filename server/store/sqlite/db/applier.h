/* Appends to the journal, and moves it into the other tables exactly once, in short steps.
 *
 * Two cursors follow the journal. The first archives rounds with their statistics, and keeps
 * players and settings. The second (fold.h) comes far behind it, and then the journal is deleted.
 * Both wait for enough to gather, unless someone needs the result. Failures are left in the
 * connection. */
#ifndef STORE_SQLITE_DB_APPLIER_H
#define STORE_SQLITE_DB_APPLIER_H

#include "store/sqlite/file/sql.h"

enum settle_depth { SETTLE_ARCHIVED, SETTLE_FOLDED, SETTLE_DEPTHS };

struct settler;

struct settler *settler_new(struct sql *sql);
void settler_free(struct settler *settler);

bool settler_commit(struct settler *settler, const struct buf *batch);
/* The position after all that is committed. */
int64_t settler_end(const struct settler *settler);

/* Asks that all that is committed be settled that far. Returns the position that this means. */
int64_t settler_demand(struct settler *settler, enum settle_depth depth);
int64_t settler_reached(const struct settler *settler, enum settle_depth depth);

/* One transaction. False if nothing was due, or it failed. */
bool settler_step(struct settler *settler);
/* Demands and steps until that is reached. */
bool settler_catch_up(struct settler *settler, enum settle_depth depth);
int64_t settler_journal_bytes(const struct settler *settler);
/* How many steps should come before the next commit: none, until the journal is too long, and then
 * more and more, so that commits slow down smoothly until settling keeps up. */
int64_t settler_steps_owed(const struct settler *settler);

/* Rounds were dropped, so their index needs merging. */
void settler_index_changed(struct settler *settler);

#endif
