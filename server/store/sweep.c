#include "store/sweep.h"

#include "base/alloc.h"
#include "base/map.h"
#include "store/players.h"
#include "store/tuning.h"

/* A place in the order of guests. */
struct rank {
    int64_t expires, id;
};

struct sweep {
    struct db *db;
    bool listed;
    struct buf last_room;
    struct map seated; /* players' keys, each its own value */
    int64_t position;  /* of the journal, as of which they are seated */
    struct rank at, last;
};

static struct sweep *sweep_up_to(struct db *db, sqlite3_stmt *last)
{
    if (!sql_next(db->sql, last))
        return NULL;
    struct sweep sweep = {
        .db = db,
        .at = {.expires = INT64_MIN},
        .last = {.expires = sql_int_at(last, 0), .id = sql_int_at(last, 1)},
    };
    return alloc_copy(&sweep, sizeof sweep);
}

static sqlite3_stmt *newest_guest(struct sql *sql, int64_t expired_by_s, int64_t skipped)
{
    return sql_query(sql,
                     "SELECT expires, id FROM players WHERE NOT account AND expires <= ?"
                     " ORDER BY expires DESC, id DESC LIMIT 1 OFFSET ?",
                     WITH(sql_int(expired_by_s), sql_int(skipped)));
}

struct sweep *sweep_expired(struct db *db, int64_t now_s)
{
    return sweep_up_to(db, newest_guest(db->sql, now_s, 0));
}

struct sweep *sweep_oldest(struct db *db, int64_t spared)
{
    return sweep_up_to(db, newest_guest(db->sql, NEVER, spared));
}

void sweep_free(struct sweep *sweep)
{
    if (!sweep)
        return;
    settler_hold_folds(sweep->db->settler, false);
    buf_free(&sweep->last_room);
    map_free_values(&sweep->seated);
    free(sweep);
}

bool sweep_get_ready(struct sweep *sweep)
{
    if (sweep->listed)
        return true;
    settler_hold_folds(sweep->db->settler, true);
    return !settler_is_folding(sweep->db->settler);
}

static void list_room(struct sweep *sweep, const char *body)
{
    sqlite3_stmt *rows = players_of_room(sweep->db->sql, body);
    while (sql_next(sweep->db->sql, rows)) {
        if (map_get(&sweep->seated, sql_text_at(rows, 0)))
            continue;
        char *key = alloc_text(sql_text_at(rows, 0));
        map_put(&sweep->seated, key, key);
    }
}

static void list_some(struct sweep *sweep)
{
    struct sql *sql = sweep->db->sql;
    struct buf last = {0};
    sqlite3_stmt *rows = sql_query(
        sql, "SELECT id, body FROM rooms WHERE id > ? ORDER BY id LIMIT ?",
        WITH(sql_text(buf_text(&sweep->last_room)), sql_int(STEP_WORK / LISTED_ROOM_WORK)));
    while (sql_next(sql, rows)) {
        sql_copy_at(rows, 0, &last);
        list_room(sweep, sql_text_at(rows, 1));
    }
    buf_free(&sweep->last_room);
    sweep->last_room = last;
    sweep->listed = last.len == 0;
    sweep->position = settler_reached(sweep->db->settler, SETTLE_FOLDED);
    settler_hold_folds(sweep->db->settler, !sweep->listed);
}

/* Moves on by one guest. False if there is none left. */
static bool visit_next(struct sweep *sweep)
{
    struct sql *sql = sweep->db->sql;
    sqlite3_stmt *row = sql_query(sql,
                                  "SELECT expires, id, position FROM players WHERE NOT account"
                                  " AND (expires, id) > (?, ?) AND (expires, id) <= (?, ?)"
                                  " ORDER BY expires, id LIMIT 1",
                                  WITH(sql_int(sweep->at.expires), sql_int(sweep->at.id),
                                       sql_int(sweep->last.expires), sql_int(sweep->last.id)));
    if (!sql_next(sql, row))
        return false;
    sweep->at = (struct rank){.expires = sql_int_at(row, 0), .id = sql_int_at(row, 1)};
    char key[PLAYER_KEY_SIZE];
    player_key((player_id)sweep->at.id, key);
    if (sql_int_at(row, 2) <= sweep->position && !map_get(&sweep->seated, key))
        players_delete(sql, (player_id)sweep->at.id);
    return true;
}

bool sweep_step(struct sweep *sweep)
{
    if (!sweep->listed) {
        list_some(sweep);
        return true;
    }
    for (size_t work = 0; work < STEP_WORK; work += PLAYER_WORK)
        if (!visit_next(sweep))
            return false;
    return true;
}
