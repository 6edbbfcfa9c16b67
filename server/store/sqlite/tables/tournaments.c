#include "store/sqlite/tables/tournaments.h"

#include "base/alloc.h"
#include "store/sqlite/file/tuning.h"
#include "store/sqlite/tables/players.h"

static int64_t serial_of(struct sql *sql, const char *id)
{
    return sql_number(sql, "SELECT serial FROM tournaments WHERE id = ?", WITH(sql_text(id)));
}

/* The heading counts as a part with an empty name. */
static void index_players(struct sql *sql, int64_t serial, const char *part, const char *body)
{
    sql_run(sql, "DELETE FROM tournament_players WHERE tournament = ? AND part = ?",
            WITH(sql_int(serial), sql_text(part)));
    sqlite3_stmt *rows = players_of_room(sql, body);
    while (sql_next(sql, rows))
        sql_run(
            sql,
            "INSERT OR IGNORE INTO tournament_players (tournament, part, player) VALUES (?, ?, ?)",
            WITH(sql_int(serial), sql_text(part),
                 sql_int((int64_t)player_key_parse(sql_text_at(rows, 0)))));
}

static void put_heading(struct sql *sql, const char *id, const char *body)
{
    sql_run(sql,
            "INSERT INTO tournaments (id, private, finished, body)"
            " SELECT ?1, json_type(json, '$.private') IS 'true',"
            "  json_type(json, '$.over') IS 'true', ?2"
            " FROM (SELECT iif(json_valid(?2), ?2, '{}') AS json) WHERE true"
            " ON CONFLICT DO UPDATE SET finished = excluded.finished, body = ?2",
            WITH(sql_text(id), sql_text(body)));
    index_players(sql, serial_of(sql, id), "", body);
}

static void put_part(struct sql *sql, const char *id, const char *part, const char *body)
{
    int64_t serial = serial_of(sql, id);
    if (serial == 0)
        return;
    sql_run(sql, "REPLACE INTO tournament_parts (tournament, part, body) VALUES (?, ?, ?)",
            WITH(sql_int(serial), sql_text(part), sql_text(body)));
    if (body[0] == '{')
        index_players(sql, serial, part, body);
}

int64_t tournaments_put(struct sql *sql, const struct journal_entry *entry)
{
    char *part = entry->key;
    const char *id = strsep(&part, "/");
    if (entry->kind == RECORD_TOURNAMENT)
        put_heading(sql, id, entry->body);
    else if (part)
        put_part(sql, id, part, entry->body);
    return TOURNAMENT_WORK;
}

void tournaments_delete(struct sql *sql, int64_t serial)
{
    sql_run(sql, "DELETE FROM tournament_parts WHERE tournament = ?", WITH(sql_int(serial)));
    sql_run(sql, "DELETE FROM tournament_players WHERE tournament = ?", WITH(sql_int(serial)));
    sql_run(sql, "DELETE FROM tournaments WHERE serial = ?", WITH(sql_int(serial)));
}

sqlite3_stmt *tournaments_open(struct sql *sql)
{
    return sql_query(
        sql, "SELECT serial, id, body FROM tournaments WHERE NOT finished ORDER BY serial", NULL);
}

sqlite3_stmt *tournaments_players(struct sql *sql, int64_t serial)
{
    return sql_query(sql, "SELECT player FROM tournament_players WHERE tournament = ?",
                     WITH(sql_int(serial)));
}

void tournaments_read_parts(struct sql *sql, int64_t serial, struct buf *parts)
{
    sqlite3_stmt *rows =
        sql_query(sql, "SELECT part, body FROM tournament_parts WHERE tournament = ? ORDER BY part",
                  WITH(sql_int(serial)));
    buf_clear(parts);
    while (sql_next(sql, rows))
        buf_printf(parts, "%s %s\n", sql_text_at(rows, 0), sql_text_at(rows, 1));
}

static bool has_account(struct sql *sql, int64_t serial)
{
    return sql_number(sql,
                      "SELECT EXISTS (SELECT 1 FROM tournament_players CROSS JOIN players"
                      " ON id = player WHERE tournament = ? AND account)",
                      WITH(sql_int(serial)));
}

bool tournaments_prune_next(struct sql *sql, int64_t *serial)
{
    int64_t next = sql_number(
        sql, "SELECT serial FROM tournaments WHERE serial > ? AND finished ORDER BY serial LIMIT 1",
        WITH(sql_int(*serial)));
    if (next == 0)
        return false;
    *serial = next;
    if (!has_account(sql, next))
        tournaments_delete(sql, next);
    return true;
}

void tournaments_answer_one(struct sql *sql, struct tournament_query *query)
{
    sqlite3_stmt *row = sql_query(sql, "SELECT serial, body FROM tournaments WHERE id = ?",
                                  WITH(sql_text(query->id)));
    if (!sql_next(sql, row))
        return;
    sql_copy_at(row, 1, &query->body);
    tournaments_read_parts(sql, sql_int_at(row, 0), &query->parts);
}

void tournaments_answer_list(struct sql *sql, struct tournaments_query *query)
{
    sqlite3_stmt *rows =
        sql_query(sql,
                  "SELECT serial, body FROM tournaments WHERE serial IN ("
                  " SELECT * FROM (SELECT serial FROM tournaments INDEXED BY public_tournaments"
                  "  WHERE NOT private AND serial <= ?2 ORDER BY serial DESC LIMIT ?3)"
                  " UNION SELECT * FROM (SELECT DISTINCT tournament FROM tournament_players"
                  "  WHERE player = ?1 AND tournament <= ?2 ORDER BY tournament DESC LIMIT ?3))"
                  " ORDER BY serial DESC",
                  WITH(sql_int((int64_t)query->player),
                       sql_int(query->from ? query->from : INT64_MAX), sql_int(PAGE_ROWS + 1)));
    while (query->next == 0 && sql_next(sql, rows)) {
        if (query->bodies.count == PAGE_ROWS)
            query->next = sql_int_at(rows, 0);
        else
            vec_push(&query->bodies, alloc_text(sql_text_at(rows, 1)));
    }
}
