#include "store/sqlite/db/applier.h"

#include "base/alloc.h"
#include "store/sqlite/db/cost.h"
#include "store/sqlite/db/fold.h"
#include "store/sqlite/file/tuning.h"
#include "store/sqlite/tables/players.h"
#include "store/sqlite/tables/stats.h"

struct settler {
    struct sql *sql;
    /* Positions in the journal, from the latest to the earliest. */
    int64_t end;
    struct journal_cursor archived;
    int64_t folding; /* where the fold that is under way, or else the last, ends */
    int64_t folded;
    int64_t trimmed;

    int64_t demanded[SETTLE_DEPTHS];
    int64_t next_fold; /* the demand that the next fold is for; later ones do not put it off */
    int64_t last_round;
    struct fold *fold;
    int64_t fold_every_bytes;
    bool index_merged;
    size_t next_chore;
};

static void load_progress(struct settler *settler)
{
    struct sql *sql = settler->sql;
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
    settler->end = sql_int_at(row, 0);
    settler->archived.position = sql_int_at(row, 1);
    settler->folding = sql_int_at(row, 2);
    settler->folded = sql_int_at(row, 3);
    settler->trimmed = MIN(sql_int_at(row, 4), settler->folded);
    settler->last_round = sql_int_at(row, 5);
}

static void save_progress(struct settler *settler)
{
    sql_run(settler->sql,
            "UPDATE progress SET archived = ?, folding = ?, folded = ?, last_round = ?",
            WITH(sql_int(settler->archived.position), sql_int(settler->folding),
                 sql_int(settler->folded), sql_int(settler->last_round)));
}

struct settler *settler_new(struct sql *sql)
{
    struct settler *settler = alloc_zeroed(1, sizeof *settler);
    settler->sql = sql;
    settler->fold_every_bytes = FOLD_EVERY_MIN_BYTES;
    sql_begin(sql, SQL_READ);
    load_progress(settler);
    sql_end(sql);
    if (settler->folding > settler->folded)
        settler->fold = fold_new(settler->folded, settler->folding);
    return settler;
}

void settler_free(struct settler *settler)
{
    journal_cursor_free(&settler->archived);
    fold_free(settler->fold);
    free(settler);
}

bool settler_commit(struct settler *settler, const struct buf *batch)
{
    if (batch->len > 0 && journal_append(settler->sql, settler->end, batch))
        settler->end += (int64_t)batch->len;
    return !sql_error(settler->sql);
}

int64_t settler_demand(struct settler *settler, enum settle_depth depth)
{
    settler->demanded[SETTLE_ARCHIVED] = settler->demanded[depth] = settler->end;
    if (settler->next_fold <= settler->folding)
        settler->next_fold = settler->demanded[SETTLE_FOLDED];
    return settler->end;
}

int64_t settler_end(const struct settler *settler)
{
    return settler->end;
}

int64_t settler_reached(const struct settler *settler, enum settle_depth depth)
{
    return depth == SETTLE_ARCHIVED ? settler->archived.position : settler->folded;
}

int64_t settler_journal_bytes(const struct settler *settler)
{
    return settler->end - settler->trimmed;
}

int64_t settler_steps_owed(const struct settler *settler)
{
    int64_t allowed = 2 * settler->fold_every_bytes + JOURNAL_SLACK_BYTES;
    return MAX(settler_journal_bytes(settler) - allowed, 0) / OVERDUE_BYTES_BY_STEP;
}

void settler_index_changed(struct settler *settler)
{
    settler->index_merged = false;
}

/* What one step of archiving carries from record to record. */
struct archiving {
    struct stats stats;
    struct archived archived;
    int64_t work;
};

static void keep_round(struct settler *settler, const struct journal_entry *entry,
                       struct archiving *step)
{
    archive_add(settler->sql, ++settler->last_round, entry, &step->archived);
    settler->index_merged = false;
    const char *transcript = step->archived.transcript;
    step->work += cost_of_round(transcript ? strlen(transcript) : 0);
    if (transcript)
        stats_count(&step->stats, &step->archived.round, transcript);
}

static void keep_player(struct settler *settler, const struct journal_entry *entry)
{
    player_id id = player_key_parse(entry->key);
    if (entry->len == 0)
        players_delete(settler->sql, id);
    else if (id != 0)
        players_put(settler->sql, id, entry->body);
}

static void keep_setting(struct sql *sql, const struct journal_entry *entry)
{
    if (entry->len == 0)
        sql_run(sql, "DELETE FROM settings WHERE key = ?", WITH(sql_text(entry->key)));
    else
        sql_run(sql, "REPLACE INTO settings (key, body) VALUES (?, ?)",
                WITH(sql_text(entry->key), sql_text(entry->body)));
}

static bool archiving_is_due(const struct settler *settler)
{
    int64_t position = settler->archived.position;
    return position < settler->demanded[SETTLE_ARCHIVED] ||
           settler->end - position >= ARCHIVE_EVERY_BYTES;
}

static void archive_some(struct settler *settler)
{
    int64_t limit = MIN(settler->end, settler->archived.position + READ_STEP_BYTES);
    struct archiving step = {0};
    struct journal_entry entry;
    while (step.work + step.stats.work < STEP_WORK &&
           journal_next(settler->sql, &settler->archived, limit, &entry)) {
        if (entry.kind == RECORD_ROUND) {
            keep_round(settler, &entry, &step);
        } else if (entry.kind == RECORD_PLAYER) {
            keep_player(settler, &entry);
            step.work += cost_of_player(entry.len);
        } else if (entry.kind == RECORD_SETTING) {
            keep_setting(settler->sql, &entry);
            step.work += cost_of_row(entry.len);
        }
    }
    stats_write(&step.stats, settler->sql);
    archived_free(&step.archived);
    if (step.work > 0) /* moves and rooms can be passed over again */
        save_progress(settler);
}

static bool merging_is_due(const struct settler *settler)
{
    return !settler->index_merged;
}

static void merge_some(struct settler *settler)
{
    settler->index_merged = !archive_merge(settler->sql);
}

static bool folding_is_due(const struct settler *settler)
{
    if (settler->fold)
        return true;
    int64_t archived = settler->archived.position;
    int64_t demanded = settler->next_fold;
    return archived - settler->folded >= settler->fold_every_bytes ||
           (settler->folded < demanded && demanded <= archived);
}

static void begin_fold(struct settler *settler)
{
    settler->folding = settler->archived.position;
    settler->next_fold = settler->demanded[SETTLE_FOLDED];
    settler->fold = fold_new(settler->folded, settler->folding);
    save_progress(settler);
}

static void end_fold(struct settler *settler)
{
    int64_t bytes = (int64_t)fold_open_rooms(settler->fold) * FOLD_EVERY_BYTES_BY_ROOM;
    /* It shrinks by halves, since a fold on demand sees only a few of the busy rooms. */
    bytes = MAX(bytes, settler->fold_every_bytes / 2);
    settler->fold_every_bytes = MIN(MAX(bytes, FOLD_EVERY_MIN_BYTES), FOLD_EVERY_MAX_BYTES);
    fold_free(settler->fold);
    settler->fold = NULL;
    settler->folded = settler->folding;
    save_progress(settler);
}

static void fold_some(struct settler *settler)
{
    if (!settler->fold)
        begin_fold(settler);
    if (!fold_step(settler->fold, settler->sql))
        end_fold(settler);
}

static bool trimming_is_due(const struct settler *settler)
{
    return settler->trimmed < settler->folded;
}

static void trim_some(struct settler *settler)
{
    settler->trimmed = MIN(settler->folded, settler->trimmed + TRIM_STEP_BYTES);
    sql_run(settler->sql, "DELETE FROM journal WHERE position <= ?",
            WITH(sql_int(settler->trimmed)));
}

static const struct chore {
    bool (*is_due)(const struct settler *settler);
    void (*do_some)(struct settler *settler);
} chores[] = {
    {.is_due = archiving_is_due, .do_some = archive_some},
    {.is_due = merging_is_due, .do_some = merge_some},
    {.is_due = folding_is_due, .do_some = fold_some},
    {.is_due = trimming_is_due, .do_some = trim_some},
};

/* The chores take turns, so that none starves. */
bool settler_step(struct settler *settler)
{
    for (size_t tried = 0; tried < COUNT_OF(chores) && !sql_error(settler->sql); tried++) {
        const struct chore *chore = &chores[settler->next_chore++ % COUNT_OF(chores)];
        if (!chore->is_due(settler))
            continue;
        sql_begin(settler->sql, SQL_WRITE);
        chore->do_some(settler);
        return sql_end(settler->sql);
    }
    return false;
}

bool settler_catch_up(struct settler *settler, enum settle_depth depth)
{
    int64_t goal = settler_demand(settler, depth);
    while ((settler_reached(settler, depth) < goal || trimming_is_due(settler)) &&
           settler_step(settler))
        continue;
    return !sql_error(settler->sql);
}
