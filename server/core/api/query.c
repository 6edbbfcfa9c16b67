#include "core/api/query.h"

#include <stdlib.h>

void query_free(struct query *query)
{
    switch (query->kind) {
    case QUERY_PLAYER:
        buf_free(&query->player.record);
        break;
    case QUERY_ROUND:
        free(query->round.found);
        query->round.found = NULL;
        buf_free(&query->round.transcript);
        break;
    case QUERY_PAST:
        vec_free_items(&query->past.rounds);
        break;
    case QUERY_STATS:
        vec_free_items(&query->stats.openings);
        vec_free_items(&query->stats.cells);
        break;
    case QUERY_RESULTS:
        vec_free_items(&query->results.rows);
        break;
    case QUERY_LEADERS:
        vec_free_items(&query->leaders.rows);
        break;
    case QUERY_TOURNAMENT:
        buf_free(&query->tournament.body);
        buf_free(&query->tournament.parts);
        break;
    case QUERY_TOURNAMENTS:
        vec_free_items(&query->tournaments.bodies);
        break;
    case QUERY_LEARNER:
        break;
    }
}
