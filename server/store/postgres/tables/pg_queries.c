#include "store/postgres/tables/pg_queries.h"

#include "store/postgres/tables/pg_archive.h"
#include "store/postgres/tables/pg_learners.h"
#include "store/postgres/tables/pg_players.h"
#include "store/postgres/tables/pg_stats.h"
#include "store/postgres/tables/pg_tournaments.h"

static bool answer(void *pg, struct query *query)
{
    switch (query->kind) {
    case QUERY_PLAYER:
        pg_players_answer_player(pg, &query->player);
        break;
    case QUERY_ROUND:
        pg_archive_answer_round(pg, &query->round);
        break;
    case QUERY_PAST:
        return pg_archive_answer_past(pg, &query->past);
    case QUERY_STATS:
        pg_stats_answer(pg, &query->stats);
        break;
    case QUERY_RESULTS:
        pg_players_answer_results(pg, &query->results);
        break;
    case QUERY_LEADERS:
        pg_players_answer_leaders(pg, &query->leaders);
        break;
    case QUERY_TOURNAMENT:
        pg_tournaments_answer_one(pg, &query->tournament);
        break;
    case QUERY_TOURNAMENTS:
        pg_tournaments_answer_list(pg, &query->tournaments);
        break;
    case QUERY_LEARNER:
        break;
    }
    return true;
}

static void load_learner(void *pg, struct schooling *schooling)
{
    pg_learners_load(pg, schooling);
}

static bool study(void *pg, struct schooling *schooling)
{
    return pg_archive_study(pg, schooling);
}

static const char *error(void *pg)
{
    return pg_error(pg);
}

/* A lost connection stays an error, which ends the store. */
static bool recover(void *pg)
{
    if (pg_is_connected(pg))
        pg_forget_error(pg);
    return pg_is_connected(pg);
}

struct source pg_queries_source(struct pg *pg)
{
    static const struct source_ops ops = {
        .answer = answer,
        .load_learner = load_learner,
        .study = study,
        .error = error,
        .recover = recover,
    };
    return (struct source){.ops = &ops, .connection = pg};
}
