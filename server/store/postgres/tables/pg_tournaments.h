/* Tournaments, their parts, and the players whom they refer to. */
#ifndef STORE_POSTGRES_TABLES_PG_TOURNAMENTS_H
#define STORE_POSTGRES_TABLES_PG_TOURNAMENTS_H

#include "core/api/query.h"
#include "store/postgres/tables/batch.h"

/* Queues what a batch changes. */
void pg_tournaments_write(struct pg *pg, const struct batch *batch);

/* Those that are not over, oldest first: id, body, and parts as in struct tournament_query. */
struct pg_rows pg_tournaments_open(struct pg *pg);
/* The id and the body of each player whom one of those refers to. */
struct pg_rows pg_tournaments_open_players(struct pg *pg);
/* Queues the removal of one that cannot be restored. */
void pg_tournaments_set_aside(struct pg *pg, const char *id, const char *why);

/* The serial of the first after that one which is over; 0 if there is none. */
int64_t pg_tournaments_next_over(struct pg *pg, int64_t after);
/* It queues its statement. */
void pg_tournaments_drop_unless_of_account(struct pg *pg, int64_t serial);

void pg_tournaments_answer_one(struct pg *pg, struct tournament_query *query);
void pg_tournaments_answer_list(struct pg *pg, struct tournaments_query *query);

#endif
