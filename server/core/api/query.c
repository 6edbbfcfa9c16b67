#include "core/api/query.h"
#include "base/alloc.h"

#include <stdlib.h>
#include <strings.h>

static bool is_of_game(const struct past_round *round, const struct game *game)
{
    size_t len = strcspn(round->variant, " ");
    return len == strlen(game->id) && memcmp(round->variant, game->id, len) == 0;
}

/* A private tournament's rounds are open to whoever has its code, or that of their board. */
static bool may_read(const struct past_query *query, const struct past_round *round)
{
    bool is_by_code = query->room[0] || query->tournament[0];
    return query->is_insider || (is_by_code && round->tournament[0]) ||
           past_round_is_open_to(round, query->asker);
}

static bool matches(const struct past_query *query, const struct past_round *round)
{
    return (!query->player || past_round_side_of(round, query->player) != SIDE_NONE) &&
           (!query->game || is_of_game(round, query->game)) &&
           (!query->room[0] || strcasecmp(query->room, round->room) == 0) &&
           (!query->tournament[0] || strcasecmp(query->tournament, round->tournament) == 0) &&
           may_read(query, round);
}

bool query_offer_round(struct past_query *query, const struct past_round *round, int64_t id)
{
    if (!matches(query, round))
        return true;
    if (query->rounds.count == PAGE_ROWS)
        query->next = id;
    else
        vec_push(&query->rounds, alloc_copy(round, sizeof *round));
    return query->next == 0;
}

static double assured_rating(const struct leader_row *row)
{
    return row->glicko.rating - 2 * row->glicko.deviation;
}

/* Idling only lowers an assured rating, so the stored one bounds it. */
bool query_offer_leader(struct leaders_query *query, struct leader_row row)
{
    struct vec *rows = &query->rows;
    if (rows->count == PAGE_ROWS &&
        assured_rating(&row) <= assured_rating(rows->items[PAGE_ROWS - 1]))
        return false;
    row.glicko = glicko_after_idling(row.glicko, row.played_s, query->now_s);
    size_t rank = rows->count;
    while (rank > 0 && assured_rating(rows->items[rank - 1]) < assured_rating(&row))
        rank--;
    vec_insert(rows, rank, alloc_copy(&row, sizeof row));
    if (rows->count > PAGE_ROWS)
        free(vec_remove(rows, PAGE_ROWS));
    return true;
}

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
