/* Applies what the journal says over and over: rooms, and the results of players. A long stretch of
 * it is boiled down in memory, and each row is then written once, in the order of its table.
 *
 * That takes many transactions. After a crash between them the same stretch must be folded again:
 * each row holds the position that it is up to, and so takes nothing in twice. */
#ifndef STORE_SQLITE_DB_FOLD_H
#define STORE_SQLITE_DB_FOLD_H

#include "store/sqlite/file/sql.h"

struct fold;

struct fold *fold_new(int64_t from, int64_t to);
void fold_free(struct fold *fold);

/* A step's worth, within the caller's transaction. False once all is written. */
bool fold_step(struct fold *fold, struct sql *sql);
/* How many of the rooms that it has written are open. */
size_t fold_open_rooms(const struct fold *fold);

#endif
