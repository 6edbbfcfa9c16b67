/* Players, with the tokens, ratings and results by which they are looked up and ranked. */
#ifndef STORE_POSTGRES_TABLES_PG_PLAYERS_H
#define STORE_POSTGRES_TABLES_PG_PLAYERS_H

#include "core/api/query.h"
#include "store/postgres/tables/batch.h"

/* Queues what a batch changes. */
void pg_players_write(struct pg *pg, const struct batch *batch);

void pg_players_answer_player(struct pg *pg, struct player_query *query);
void pg_players_answer_results(struct pg *pg, struct results_query *query);
void pg_players_answer_leaders(struct pg *pg, struct leaders_query *query);

#endif
