#include "store/sqlite/db/applier.h"

#include "base/alloc.h"
#include "store/cost.h"
#include "store/sqlite/db/fold.h"
#include "store/sqlite/file/tuning.h"
#include "store/sqlite/tables/archive.h"
#include "store/sqlite/tables/players.h"
#include "store/sqlite/tables/stats.h"
#include "store/sqlite/tables/tournaments.h"

struct applier {
    struct sql *sql;
    /* Positions in the journal, from the latest to the earliest. */
    int64_t end;
    struct journal_cursor archived;
    int64_t folding; /* where the fold that is under way, or else the last, ends */
    int64_t folded;
    int64_t trimmed;

    int64_t demanded[APPLY_DEPTHS];
    int64_t next_fold; /* the demand that the next fold is for; later ones do not put it off */
    int64_t last_round;
    struct fold *fold;
    int64_t fold_every_bytes;
    bool index_merged;
    size_t next_chore;
};

static void load_progress(struct applier *applier)
{
    struct sql *sql = applier->sql;
    sqlite3_stmt *row = sql_query(sql,
                                  "SELECT coalesce((SELECT max(position) FROM journal), folded),"
                                  " archived, folding, folded,"
                                  " coalesce((SELECT min(position) FROM journal) - 1, folded),"
                                  " last_round FROM progress",
                                  NULL);
    if (!sql_next(sql, row)) {
        sql_fail(sql, "the file is damaged (its progress is missing)");
        return;
    }
    applier->end = sql_int_at(row, 0);
    applier->archived.position = sql_int_at(row, 1);
    applier->folding = sql_int_at(row, 2);
    applier->folded = sql_int_at(row, 3);
    applier->trimmed = MIN(sql_int_at(row, 4), applier->folded);
    applier->last_round = sql_int_at(row, 5);
}

static void save_progress(struct applier *applier)
{
    sql_run(applier->sql,
            "UPDATE progress SET archived = ?, folding = ?, folded = ?, last_round = ?",
            WITH(sql_int(applier->archived.position), sql_int(applier->folding),
                 sql_int(applier->folded), sql_int(applier->last_round)));
}

struct applier *applier_new(struct sql *sql)
{
    struct applier *applier = alloc_zeroed(1, sizeof *applier);
    applier->sql = sql;
    applier->fold_every_bytes = FOLD_EVERY_MIN_BYTES;
    sql_begin(sql, SQL_READ);
    load_progress(applier);
    sql_end(sql);
    if (applier->folding > applier->folded)
        applier->fold = fold_new(applier->folded, applier->folding);
    return applier;
}

void applier_free(struct applier *applier)
{
    journal_cursor_free(&applier->archived);
    fold_free(applier->fold);
    free(applier);
}

bool applier_commit(struct applier *applier, const struct buf *batch)
{
    if (batch->len > 0 && journal_append(applier->sql, applier->end, batch))
        applier->end += (int64_t)batch->len;
    return !sql_error(applier->sql);
}

int64_t applier_demand(struct applier *applier, enum apply_depth depth)
{
    applier->demanded[APPLY_ARCHIVED] = applier->demanded[depth] = applier->end;
    if (applier->next_fold <= applier->folding)
        applier->next_fold = applier->demanded[APPLY_FOLDED];
    return applier->end;
}

int64_t applier_end(const struct applier *applier)
{
    return applier->end;
}

int64_t applier_reached(const struct applier *applier, enum apply_depth depth)
{
    return depth == APPLY_ARCHIVED ? applier->archived.position : applier->folded;
}

int64_t applier_journal_bytes(const struct applier *applier)
{
    return applier->end - applier->trimmed;
}

int64_t applier_steps_owed(const struct applier *applier)
{
    int64_t allowed = 2 * applier->fold_every_bytes + JOURNAL_SLACK_BYTES;
    return MAX(applier_journal_bytes(applier) - allowed, 0) / OVERDUE_BYTES_BY_STEP;
}

void applier_index_changed(struct applier *applier)
{
    applier->index_merged = false;
}

/* What one step of archiving carries from record to record. */
struct archiving {
    struct sums stats;
    struct archived archived;
    int64_t work;
};

static void keep_round(struct applier *applier, const struct journal_entry *entry,
                       struct archiving *step)
{
    archive_add(applier->sql, ++applier->last_round, entry, &step->archived);
    applier->index_merged = false;
    const char *transcript = step->archived.transcript;
    step->work += cost_of_round(transcript ? strlen(transcript) : 0);
    if (transcript)
        sums_count(&step->stats, &step->archived.round, transcript);
}

static void keep_player(struct applier *applier, const struct journal_entry *entry)
{
    player_id id = player_key_parse(entry->key);
    if (entry->len == 0)
        players_delete(applier->sql, id);
    else if (id != 0)
        players_put(applier->sql, id, entry->body);
}

static void keep_setting(struct sql *sql, const struct journal_entry *entry)
{
    if (entry->len == 0)
        sql_run(sql, "DELETE FROM settings WHERE key = ?", WITH(sql_text(entry->key)));
    else
        sql_run(sql, "REPLACE INTO settings (key, body) VALUES (?, ?)",
                WITH(sql_text(entry->key), sql_text(entry->body)));
}

static bool archiving_is_due(const struct applier *applier)
{
    int64_t position = applier->archived.position;
    return position < applier->demanded[APPLY_ARCHIVED] ||
           applier->end - position >= ARCHIVE_EVERY_BYTES;
}

static void archive_some(struct applier *applier)
{
    int64_t limit = MIN(applier->end, applier->archived.position + READ_STEP_BYTES);
    struct archiving step = {0};
    struct journal_entry entry;
    while (step.work + step.stats.work < STEP_WORK &&
           journal_next(applier->sql, &applier->archived, limit, &entry)) {
        if (entry.kind == RECORD_ROUND) {
            keep_round(applier, &entry, &step);
        } else if (entry.kind == RECORD_PLAYER) {
            keep_player(applier, &entry);
            step.work += cost_of_player(entry.len);
        } else if (entry.kind == RECORD_SETTING) {
            keep_setting(applier->sql, &entry);
            step.work += cost_of_row(entry.len);
        } else if (entry.kind == RECORD_TOURNAMENT || entry.kind == RECORD_TOURNAMENT_PART) {
            step.work += tournaments_put(applier->sql, &entry);
        }
    }
    stats_write(&step.stats, applier->sql);
    archived_free(&step.archived);
    if (step.work > 0) /* moves and rooms can be passed over again */
        save_progress(applier);
}

static bool merging_is_due(const struct applier *applier)
{
    return !applier->index_merged;
}

static void merge_some(struct applier *applier)
{
    applier->index_merged = !archive_merge(applier->sql);
}

static bool folding_is_due(const struct applier *applier)
{
    if (applier->fold)
        return true;
    int64_t archived = applier->archived.position;
    int64_t demanded = applier->next_fold;
    return archived - applier->folded >= applier->fold_every_bytes ||
           (applier->folded < demanded && demanded <= archived);
}

static void begin_fold(struct applier *applier)
{
    applier->folding = applier->archived.position;
    applier->next_fold = applier->demanded[APPLY_FOLDED];
    applier->fold = fold_new(applier->folded, applier->folding);
    save_progress(applier);
}

static void end_fold(struct applier *applier)
{
    int64_t bytes = (int64_t)fold_open_rooms(applier->fold) * FOLD_EVERY_BYTES_BY_ROOM;
    /* It shrinks by halves, since a fold on demand sees only a few of the busy rooms. */
    bytes = MAX(bytes, applier->fold_every_bytes / 2);
    applier->fold_every_bytes = MIN(MAX(bytes, FOLD_EVERY_MIN_BYTES), FOLD_EVERY_MAX_BYTES);
    fold_free(applier->fold);
    applier->fold = NULL;
    applier->folded = applier->folding;
    save_progress(applier);
}

static void fold_some(struct applier *applier)
{
    if (!applier->fold)
        begin_fold(applier);
    if (!fold_step(applier->fold, applier->sql))
        end_fold(applier);
}

static bool trimming_is_due(const struct applier *applier)
{
    return applier->trimmed < applier->folded;
}

static void trim_some(struct applier *applier)
{
    applier->trimmed = MIN(applier->folded, applier->trimmed + TRIM_STEP_BYTES);
    sql_run(applier->sql, "DELETE FROM journal WHERE position <= ?",
            WITH(sql_int(applier->trimmed)));
}

static const struct chore {
    bool (*is_due)(const struct applier *applier);
    void (*do_some)(struct applier *applier);
} chores[] = {
    {.is_due = archiving_is_due, .do_some = archive_some},
    {.is_due = merging_is_due, .do_some = merge_some},
    {.is_due = folding_is_due, .do_some = fold_some},
    {.is_due = trimming_is_due, .do_some = trim_some},
};

/* The chores take turns, so that none starves. */
bool applier_step(struct applier *applier)
{
    for (size_t tried = 0; tried < COUNT_OF(chores) && !sql_error(applier->sql); tried++) {
        const struct chore *chore = &chores[applier->next_chore++ % COUNT_OF(chores)];
        if (!chore->is_due(applier))
            continue;
        sql_begin(applier->sql, SQL_WRITE);
        chore->do_some(applier);
        return sql_end(applier->sql);
    }
    return false;
}

bool applier_catch_up(struct applier *applier, enum apply_depth depth)
{
    int64_t goal = applier_demand(applier, depth);
    while ((applier_reached(applier, depth) < goal || trimming_is_due(applier)) &&
           applier_step(applier))
        continue;
    return !sql_error(applier->sql);
}
