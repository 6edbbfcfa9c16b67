#include "store/sqlite/db/queries.h"

#include "store/sqlite/tables/archive.h"
#include "store/sqlite/tables/players.h"
#include "store/sqlite/tables/stats.h"

enum settle_depth answer_needs(const struct query *query)
{
    return query->kind == QUERY_RESULTS ? SETTLE_FOLDED : SETTLE_ARCHIVED;
}

bool answer_prepare(struct sql *sql, struct learners *learners, const struct query *query)
{
    if (query->kind != QUERY_LEARNER)
        return false;
    sql_begin(sql, SQL_READ);
    bool more = learners_study(learners, sql, &query->variant);
    return sql_end(sql) && more;
}

static void (*const answerers[])(struct sql *sql, struct query *query) = {
    [QUERY_PLAYER] = players_answer_player,
    [QUERY_TOKEN] = players_answer_token,
    [QUERY_ROUND] = archive_answer_round,
    [QUERY_PAST] = archive_answer_past,
    [QUERY_STATS] = stats_answer,
    [QUERY_RESULTS] = players_answer_results,
    [QUERY_LEADERS] = players_answer_leaders,
};

void answer_query(struct sql *sql, struct learners *learners, struct query *query)
{
    query->found = false;
    query->count = 0;
    sql_begin(sql, SQL_READ);
    if (query->kind == QUERY_LEARNER)
        learners_answer(learners, sql, query);
    else
        answerers[query->kind](sql, query);
    query->failed = !sql_end(sql);
}
