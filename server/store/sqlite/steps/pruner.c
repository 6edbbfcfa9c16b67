#include "store/sqlite/steps/pruner.h"

#include "base/alloc.h"
#include "store/sqlite/db/sweep.h"
#include "store/sqlite/file/schema.h"
#include "store/sqlite/file/tuning.h"
#include "store/sqlite/tables/archive.h"
#include "store/sqlite/tables/players.h"
#include "store/sqlite/tables/tournaments.h"

enum task {
    TASK_NONE,
    TASK_ROUNDS,
    TASK_TOURNAMENTS,
    TASK_OLDEST_GUESTS,
    TASK_EXPIRED_GUESTS,
    TASK_SHRINK,
};

struct pruner {
    struct sql *sql;
    struct applier *applier;
    struct news_box *box;
    int64_t max_bytes;
    bool logged;

    int64_t looked_at; /* the position that had been folded then */
    enum task task;
    struct sweep sweep;
    int64_t awaited; /* the position that must be archived first; NEVER while the core is asked */
    int64_t sweep_again_s;

    int64_t last_round;      /* those up to here that remain have an account in them */
    int64_t review_again_s;  /* but accounts get deleted */
    int64_t dropped;         /* since the index was last compacted */
    int64_t last_tournament; /* as `last_round`, but some were not over yet */
};

struct pruner *pruner_new(struct sql *sql, struct applier *applier, struct news_box *box,
                          int64_t max_bytes)
{
    struct pruner pruner = {.sql = sql,
                            .applier = applier,
                            .box = box,
                            .max_bytes = max_bytes > 0 ? max_bytes : INT64_MAX,
                            .looked_at = -1};
    return alloc_copy(&pruner, sizeof pruner);
}

void pruner_free(struct pruner *pruner)
{
    free(pruner);
}

/* The journal is left out: it comes and goes, and dropping rounds would not shorten it. */
static int64_t kept_bytes(const struct pruner *pruner)
{
    return schema_used_bytes(pruner->sql) - applier_journal_bytes(pruner->applier);
}

static bool has_room(const struct pruner *pruner)
{
    return kept_bytes(pruner) <= pruner->max_bytes - pruner->max_bytes / PRUNE_MARGIN_SHARE;
}

static bool is_slack(struct sql *sql)
{
    return schema_file_bytes(sql) - schema_used_bytes(sql) > FREE_MAX_BYTES;
}

static void log_once(struct pruner *pruner)
{
    if (pruner->logged)
        return;
    pruner->logged = true;
    struct buf limit = {0};
    buf_add_int(&limit, pruner->max_bytes);
    news_log(pruner->box, LOG_LEVEL_WARN, "max_data_reached", "bytes", buf_text(&limit));
    buf_free(&limit);
}

static enum task choose_task(struct pruner *pruner, int64_t now_s)
{
    if (now_s >= pruner->sweep_again_s) {
        pruner->sweep_again_s = now_s + PRUNE_AGAIN_S;
        pruner->sweep = sweep_expired(now_s);
        return TASK_EXPIRED_GUESTS;
    }
    pruner->looked_at = applier_reached(pruner->applier, APPLY_FOLDED);
    if (kept_bytes(pruner) <= pruner->max_bytes)
        return TASK_SHRINK;
    log_once(pruner);
    return TASK_ROUNDS;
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

/* False once it has passed the newest. */
static bool drop_some_rounds(struct pruner *pruner)
{
    struct sql *sql = pruner->sql;
    struct archived archived = {0};
    sqlite3_stmt *rows = archive_after(sql, pruner->last_round);
    int64_t work = 0;
    while (work < STEP_WORK && archive_next(sql, rows, &archived)) {
        pruner->last_round = archived.id;
        bool stays = has_account(sql, &archived);
        work += stays ? KEPT_ROUND_WORK : archive_drop(sql, &archived);
        pruner->dropped += !stays;
    }
    archived_free(&archived);
    return work >= STEP_WORK;
}

static enum task prune_rounds(struct pruner *pruner, int64_t now_s)
{
    if (has_room(pruner))
        return TASK_SHRINK;
    bool more = drop_some_rounds(pruner);
    if (pruner->dropped > pruner->max_bytes / REINDEX_EVERY_BYTES_BY_ROUND) {
        pruner->dropped = 0;
        archive_compact(pruner->sql);
    }
    applier_index_changed(pruner->applier);
    if (more)
        return TASK_ROUNDS;
    if (now_s >= pruner->review_again_s) {
        pruner->review_again_s = now_s + PRUNE_AGAIN_S;
        pruner->last_round = pruner->last_tournament = 0;
        return TASK_ROUNDS;
    }
    return TASK_TOURNAMENTS;
}

static enum task prune_tournaments(struct pruner *pruner)
{
    if (has_room(pruner))
        return TASK_SHRINK;
    if (tournaments_prune_next(pruner->sql, &pruner->last_tournament))
        return TASK_TOURNAMENTS;
    int64_t spared = MIN(pruner->max_bytes / KEPT_GUEST_BYTES, KEPT_GUESTS_MAX);
    pruner->sweep = sweep_oldest(pruner->sql, spared);
    return TASK_OLDEST_GUESTS;
}

static enum task propose_guests(struct pruner *pruner)
{
    if (pruner->task == TASK_OLDEST_GUESTS && has_room(pruner))
        return TASK_SHRINK;
    struct proposed_guests guests = sweep_next(&pruner->sweep, pruner->sql);
    if (guests.count == 0)
        return TASK_SHRINK;
    news_post_guests(pruner->box, &guests, applier_reached(pruner->applier, APPLY_ARCHIVED));
    pruner->awaited = NEVER;
    return pruner->task;
}

void pruner_hear_answer(struct pruner *pruner)
{
    pruner->awaited = applier_demand(pruner->applier, APPLY_ARCHIVED);
}

static enum task shrink(struct sql *sql)
{
    if (!is_slack(sql))
        return TASK_NONE;
    schema_release_pages(sql, VACUUM_STEP_PAGES);
    return TASK_SHRINK;
}

static enum task do_task(struct pruner *pruner, int64_t now_s)
{
    switch (pruner->task) {
    case TASK_NONE:
        return choose_task(pruner, now_s);
    case TASK_ROUNDS:
        return prune_rounds(pruner, now_s);
    case TASK_TOURNAMENTS:
        return prune_tournaments(pruner);
    case TASK_SHRINK:
        return shrink(pruner->sql);
    default:
        return propose_guests(pruner);
    }
}

bool pruner_step(struct pruner *pruner, int64_t now_s)
{
    if (pruner->task == TASK_NONE &&
        pruner->looked_at == applier_reached(pruner->applier, APPLY_FOLDED))
        return false;
    if (applier_reached(pruner->applier, APPLY_ARCHIVED) < pruner->awaited)
        return false;
    sql_begin(pruner->sql, SQL_WRITE);
    pruner->task = do_task(pruner, now_s);
    return sql_end(pruner->sql);
}
