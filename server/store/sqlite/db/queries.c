#include "store/sqlite/db/queries.h"

#include "store/sqlite/tables/archive.h"
#include "store/sqlite/tables/players.h"
#include "store/sqlite/tables/saved_learners.h"
#include "store/sqlite/tables/stats.h"
#include "store/sqlite/tables/tournaments.h"
#include "store/tuning.h"

enum apply_depth queries_need(const struct query *query)
{
    return query->kind == QUERY_RESULTS ? APPLY_FOLDED : APPLY_ARCHIVED;
}

static bool answer_from(struct sql *sql, struct query *query)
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
        break;
    }
    return true;
}

static bool answer(void *sql, struct query *query)
{
    sql_begin(sql, SQL_READ);
    bool is_whole = answer_from(sql, query);
    sql_end(sql);
    return is_whole;
}

static void load_learner(void *sql, struct schooling *schooling)
{
    sql_begin(sql, SQL_READ);
    saved_learners_load(sql, schooling);
    sql_end(sql);
}

/* Reads on through one block of the archive, and no further than `newest`. */
static void study_block(struct sql *sql, struct schooling *schooling, int64_t newest)
{
    int64_t through;
    sqlite3_stmt *rows =
        archive_of_variant_after(sql, schooling->variant, schooling->last_round, &through);
    struct archived archived = {0};
    size_t bytes = 0;
    while (bytes < STUDY_STEP_BYTES && archive_next(sql, rows, &archived)) {
        schooling_study(schooling, archived.id, &archived.round, archived.transcript,
                        archived.text.len);
        bytes += archived.text.len + 1;
    }
    archived_free(&archived);
    if (bytes < STUDY_STEP_BYTES && !sql_error(sql))
        schooling->last_round = MIN(through, newest);
}

/* Returns whether there may be more. A variant that nobody has played needs no search. */
static bool study_some(struct sql *sql, struct schooling *schooling)
{
    int64_t newest = sql_number(sql, "SELECT max(id) FROM rounds", NULL);
    if (newest <= schooling->last_round)
        return false;
    if (schooling->last_round > 0 || stats_has_rounds(sql, schooling->variant))
        study_block(sql, schooling, newest);
    else if (!sql_error(sql))
        schooling->last_round = newest;
    return !sql_error(sql) && schooling->last_round < newest;
}

static bool study(void *sql, struct schooling *schooling)
{
    sql_begin(sql, SQL_READ);
    bool more = study_some(sql, schooling);
    return sql_end(sql) && more;
}

static const char *error(void *sql)
{
    return sql_error(sql);
}

static bool recover(void *sql)
{
    sql_forget_error(sql);
    return true;
}

struct source queries_source(struct sql *sql)
{
    static const struct source_ops ops = {
        .answer = answer,
        .load_learner = load_learner,
        .study = study,
        .error = error,
        .recover = recover,
    };
    return (struct source){.ops = &ops, .connection = sql};
}
