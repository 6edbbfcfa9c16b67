#include "store/sqlite/db/queries.h"

#include "store/sqlite/tables/archive.h"
#include "store/sqlite/tables/players.h"
#include "store/sqlite/tables/stats.h"
#include "store/sqlite/tables/tournaments.h"

enum apply_depth queries_need(const struct query *query)
{
    return query->kind == QUERY_RESULTS ? APPLY_FOLDED : APPLY_ARCHIVED;
}

bool queries_prepare(struct sql *sql, struct learners *learners, const struct query *query)
{
    if (query->kind != QUERY_LEARNER)
        return false;
    sql_begin(sql, SQL_READ);
    bool more = learners_study(learners, sql, &query->learner.position.variant);
    return sql_end(sql) && more;
}

static bool answer(struct sql *sql, struct learners *learners, struct query *query)
{
    switch (query->kind) {
    case QUERY_PLAYER:
        players_answer_player(sql, &query->player);
        break;
    case QUERY_ROUND:
        archive_answer_round(sql, &query->round);
        break;
    case QUERY_PAST:
        return archive_answer_past(sql, &query->past);
    case QUERY_STATS:
        stats_answer(sql, &query->stats);
        break;
    case QUERY_RESULTS:
        players_answer_results(sql, &query->results);
        break;
    case QUERY_LEADERS:
        players_answer_leaders(sql, &query->leaders);
        break;
    case QUERY_TOURNAMENT:
        tournaments_answer_one(sql, &query->tournament);
        break;
    case QUERY_TOURNAMENTS:
        tournaments_answer_list(sql, &query->tournaments);
        break;
    case QUERY_LEARNER:
        learners_answer(learners, sql, &query->learner);
        break;
    }
    return true;
}

bool queries_answer(struct sql *sql, struct learners *learners, struct query *query)
{
    sql_begin(sql, SQL_READ);
    bool is_whole = answer(sql, learners, query);
    query->failed = !sql_end(sql);
    return is_whole || query->failed;
}
