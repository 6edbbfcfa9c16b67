#include "store/postgres/tables/pg_pruning.h"

#include "store/postgres/tables/pg_lease.h"
#include "store/postgres/tables/pg_tournaments.h"

enum { PRUNE_STEP_ROUNDS = 100 };

/* A table's file does not shrink when rows go, so the schema's triggers count what is kept. */
static int64_t kept_bytes(void *tables)
{
    const struct pg_pruning *pruning = tables;
    return pg_number(pruning->pg, "SELECT bytes FROM totals", NULL);
}

static bool drop_rounds(void *tables, int64_t *after)
{
    const struct pg_pruning *pruning = tables;
    pg_lease_fence(pruning->pg, pruning->epoch);
    struct pg_rows row = pg_query(
        pruning->pg,
        "WITH passed AS (SELECT id, players || hosts AS ids FROM rounds"
        "  WHERE id > $1 ORDER BY id LIMIT $2),"
        " dropped AS (DELETE FROM rounds WHERE id = ANY (ARRAY(SELECT id FROM passed"
        "  WHERE NOT EXISTS (SELECT FROM players WHERE players.id = ANY (ids) AND account)))"
        "  RETURNING id, players),"
        " unlisted AS (DELETE FROM played USING dropped"
        "  WHERE player = ANY (dropped.players) AND round = dropped.id)"
        " SELECT count(*), coalesce(max(id), $1) FROM passed",
        PG_WITH(pg_int(*after), pg_int(PRUNE_STEP_ROUNDS)));
    if (!pg_next(&row))
        return false;
    *after = pg_int_at(&row, 1);
    return pg_int_at(&row, 0) == PRUNE_STEP_ROUNDS;
}

static bool drop_tournament(void *tables, int64_t *after)
{
    const struct pg_pruning *pruning = tables;
    int64_t next = pg_tournaments_next_over(pruning->pg, *after);
    if (next == 0)
        return false;
    *after = next;
    pg_lease_fence(pruning->pg, pruning->epoch);
    pg_tournaments_drop_unless_of_account(pruning->pg, next);
    return pg_sync(pruning->pg);
}

static struct rank rank_of(const struct pg_rows *row)
{
    return (struct rank){.expires = pg_int_at(row, 0), .id = pg_int_at(row, 1)};
}

static void find_guest(void *tables, int64_t newer, struct rank *rank)
{
    const struct pg_pruning *pruning = tables;
    struct pg_rows row = pg_query(pruning->pg,
                                  "SELECT expires, id FROM players"
                                  " WHERE NOT account AND expires IS NOT NULL"
                                  " ORDER BY expires DESC, id DESC LIMIT 1 OFFSET $1",
                                  PG_WITH(pg_int(newer)));
    if (pg_next(&row))
        *rank = rank_of(&row);
}

static void sweep_on(void *tables, struct sweep *sweep, struct proposed_guests *guests)
{
    const struct pg_pruning *pruning = tables;
    struct pg_rows rows = pg_query(
        pruning->pg,
        "SELECT expires, id FROM players WHERE NOT account"
        " AND (expires, id) > ($1, $2) AND (expires, id) <= ($3, $4)"
        " AND NOT EXISTS (SELECT FROM tournament_players WHERE player = id)"
        " ORDER BY expires, id LIMIT $5",
        PG_WITH(pg_int(sweep->at.expires), pg_int(sweep->at.id), pg_int(sweep->last.expires),
                pg_int(sweep->last.id), pg_int(PROPOSED_GUESTS_MAX)));
    while (pg_next(&rows)) {
        sweep->at = rank_of(&rows);
        guests->ids[guests->count++] = (player_id)sweep->at.id;
    }
}

const struct pruner_ops pg_pruning_ops = {
    .kept_bytes = kept_bytes,
    .drop_rounds = drop_rounds,
    .drop_tournament = drop_tournament,
    .find_guest = find_guest,
    .sweep_on = sweep_on,
};
