/* Players, with the tokens, ratings and results by which they are looked up and ranked. */
#ifndef STORE_SQLITE_TABLES_PLAYERS_H
#define STORE_SQLITE_TABLES_PLAYERS_H

#include "core/api/query.h"
#include "store/sqlite/file/sql.h"

/* Keeps the body of a RECORD_PLAYER. */
void players_put(struct sql *sql, player_id id, const char *body);
void players_delete(struct sql *sql, player_id id);
bool players_is_account(struct sql *sql, player_id id);
/* Replaces what `body` holds. False if there is no such player. */
bool players_read(struct sql *sql, player_id id, struct buf *body);
/* A row for each player that a room's body lists, with the player's key. */
sqlite3_stmt *players_of_room(struct sql *sql, const char *body);

void players_answer_player(struct sql *sql, struct player_query *query);
void players_answer_results(struct sql *sql, struct results_query *query);
void players_answer_leaders(struct sql *sql, struct leaders_query *query);

#endif
