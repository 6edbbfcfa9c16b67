#include "store/sqlite/db/pruning.h"

#include "store/sqlite/file/schema.h"
#include "store/sqlite/file/tuning.h"
#include "store/sqlite/tables/archive.h"
#include "store/sqlite/tables/players.h"
#include "store/sqlite/tables/tournaments.h"

/* The journal is left out: it comes and goes, and dropping rounds would not shorten it. */
static int64_t kept_bytes(void *tables)
{
    const struct pruning *pruning = tables;
    return schema_used_bytes(pruning->sql) - applier_journal_bytes(pruning->applier);
}

static bool has_account(struct sql *sql, const struct archived *archived)
{
    for (size_t i = 0; archived->transcript && i < archived->round.player_count; i++)
        if (players_is_account(sql, archived->round.players[i].id))
            return true;
    for (size_t i = 0; archived->transcript && i < archived->round.hosts.count; i++)
        if (players_is_account(sql, archived->round.hosts.ids[i]))
            return true;
    return false;
}

static bool drop_rounds(void *tables, int64_t *after)
{
    struct pruning *pruning = tables;
    struct sql *sql = pruning->sql;
    struct archived archived = {0};
    sqlite3_stmt *rows = archive_after(sql, *after);
    int64_t work = 0;
    while (work < STEP_WORK && archive_next(sql, rows, &archived)) {
        *after = archived.id;
        bool stays = has_account(sql, &archived);
        work += stays ? KEPT_ROUND_WORK : archive_drop(sql, &archived);
        pruning->dropped += !stays;
    }
    archived_free(&archived);
    if (pruning->dropped > pruning->max_bytes / REINDEX_EVERY_BYTES_BY_ROUND) {
        pruning->dropped = 0;
        archive_compact(sql);
    }
    applier_index_changed(pruning->applier);
    return work >= STEP_WORK;
}

static bool drop_tournament(void *tables, int64_t *after)
{
    const struct pruning *pruning = tables;
    return tournaments_prune_next(pruning->sql, after);
}

static struct rank rank_of(sqlite3_stmt *row)
{
    return (struct rank){.expires = sql_int_at(row, 0), .id = sql_int_at(row, 1)};
}

static void find_guest(void *tables, int64_t newer, struct rank *rank)
{
    const struct pruning *pruning = tables;
    sqlite3_stmt *row = sql_query(pruning->sql,
                                  "SELECT expires, id FROM players"
                                  " WHERE NOT account AND expires IS NOT NULL"
                                  " ORDER BY expires DESC, id DESC LIMIT 1 OFFSET ?",
                                  WITH(sql_int(newer)));
    if (sql_next(pruning->sql, row))
        *rank = rank_of(row);
}

static void sweep_on(void *tables, struct sweep *sweep, struct proposed_guests *guests)
{
    const struct pruning *pruning = tables;
    sqlite3_stmt *rows = sql_query(pruning->sql,
                                   "SELECT expires, id FROM players WHERE NOT account"
                                   " AND (expires, id) > (?, ?) AND (expires, id) <= (?, ?)"
                                   " AND id NOT IN (SELECT player FROM tournament_players)"
                                   " ORDER BY expires, id",
                                   WITH(sql_int(sweep->at.expires), sql_int(sweep->at.id),
                                        sql_int(sweep->last.expires), sql_int(sweep->last.id)));
    while (guests->count < PROPOSED_GUESTS_MAX && sql_next(pruning->sql, rows)) {
        sweep->at = rank_of(rows);
        guests->ids[guests->count++] = (player_id)sweep->at.id;
    }
}

static bool shrink(void *tables)
{
    const struct pruning *pruning = tables;
    if (schema_file_bytes(pruning->sql) - schema_used_bytes(pruning->sql) <= FREE_MAX_BYTES)
        return false;
    schema_release_pages(pruning->sql, VACUUM_STEP_PAGES);
    return true;
}

const struct pruner_ops pruning_ops = {
    .kept_bytes = kept_bytes,
    .drop_rounds = drop_rounds,
    .drop_tournament = drop_tournament,
    .find_guest = find_guest,
    .sweep_on = sweep_on,
    .shrink = shrink,
};
