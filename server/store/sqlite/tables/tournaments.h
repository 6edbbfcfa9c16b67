/* Tournaments, their parts, and the players whom they refer to. */
#ifndef STORE_SQLITE_TABLES_TOURNAMENTS_H
#define STORE_SQLITE_TABLES_TOURNAMENTS_H

#include "core/api/query.h"
#include "store/sqlite/tables/journal.h"

/* Keeps a RECORD_TOURNAMENT or a RECORD_TOURNAMENT_PART, and returns the work that it took. */
int64_t tournaments_put(struct sql *sql, const struct journal_entry *entry);
void tournaments_delete(struct sql *sql, int64_t serial);

/* Rows of serial, id and body: those that are not over, oldest first. */
sqlite3_stmt *tournaments_open(struct sql *sql);
/* A row with the id of each player whom it refers to. */
sqlite3_stmt *tournaments_players(struct sql *sql, int64_t serial);
/* Replaces what `parts` holds, as in struct tournament_query. */
void tournaments_read_parts(struct sql *sql, int64_t serial, struct buf *parts);

/* Moves `*serial` on to the next that is over, and drops that unless it has an account in it.
 * False once it has passed the newest. */
bool tournaments_prune_next(struct sql *sql, int64_t *serial);

void tournaments_answer_one(struct sql *sql, struct tournament_query *query);
void tournaments_answer_list(struct sql *sql, struct tournaments_query *query);

#endif
