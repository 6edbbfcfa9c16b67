/* Hands what is stored back to the core. This is the store's only file that calls into it. */
#include "base/alloc.h"
#include "store/sqlite/file/file.h"
#include "store/sqlite/store_private.h"
#include "store/sqlite/tables/players.h"
#include "store/sqlite/tables/tournaments.h"

static void restore_settings(struct sql *sql, struct core *core)
{
    sqlite3_stmt *rows = sql_query(sql, "SELECT key, body FROM settings ORDER BY key", NULL);
    while (sql_next(sql, rows))
        core_restore_setting(core, sql_text_at(rows, 0), sql_text_at(rows, 1));
}

static void restore_accounts(struct sql *sql, struct core *core)
{
    sqlite3_stmt *rows =
        sql_query(sql, "SELECT id, name FROM players INDEXED BY accounts WHERE account", NULL);
    while (sql_next(sql, rows))
        core_restore_account(core, (player_id)sql_int_at(rows, 0), sql_text_at(rows, 1));
}

static void restore_player(struct sql *sql, struct core *core, player_id id)
{
    struct buf body = {0};
    if (players_read(sql, id, &body))
        core_restore_player(core, id, buf_text(&body));
    buf_free(&body);
}

static void restore_players(struct sql *sql, struct core *core, const char *room_body)
{
    sqlite3_stmt *rows = players_of_room(sql, room_body);
    while (sql_next(sql, rows))
        restore_player(sql, core, player_key_parse(sql_text_at(rows, 0)));
}

static void set_aside(struct sql *sql, const char *room, const char *why)
{
    sql_run(sql,
            "INSERT INTO set_aside (id, why, body, moves)"
            " SELECT id, ?, body, moves FROM rooms WHERE id = ?",
            WITH(sql_text(why), sql_text(room)));
    sql_run(sql, "DELETE FROM rooms WHERE id = ?", WITH(sql_text(room)));
}

static void restore_rooms(struct sql *sql, struct core *core, struct buf *report)
{
    sqlite3_stmt *rows = sql_query(sql, "SELECT id, body, moves FROM rooms ORDER BY id", NULL);
    while (sql_next(sql, rows)) {
        const char *body = sql_text_at(rows, 1);
        restore_players(sql, core, body);
        char *id = alloc_text(sql_text_at(rows, 0));
        const char *why = core_restore_room(core, id, body, sql_text_at(rows, 2));
        if (why && !sql_error(sql)) {
            news_describe_set_aside(report, "room", id, why);
            buf_add_char(report, '\n');
            set_aside(sql, id, why);
        }
        free(id);
    }
}

static void restore_tournaments(struct sql *sql, struct core *core, struct buf *report)
{
    struct buf parts = {0};
    sqlite3_stmt *rows = tournaments_open(sql);
    while (sql_next(sql, rows)) {
        int64_t serial = sql_int_at(rows, 0);
        const char *id = sql_text_at(rows, 1), *body = sql_text_at(rows, 2);
        sqlite3_stmt *players = tournaments_players(sql, serial);
        while (sql_next(sql, players))
            restore_player(sql, core, (player_id)sql_int_at(players, 0));
        tournaments_read_parts(sql, serial, &parts);
        const char *why = core_restore_tournament(core, body, buf_text(&parts));
        if (!why || sql_error(sql))
            continue;
        news_describe_set_aside(report, "tournament", id, why);
        buf_add_char(report, '\n');
        sql_run(sql, "INSERT INTO set_aside (id, why, body, moves) VALUES (?, ?, ?, ?)",
                WITH(sql_text(id), sql_text(why), sql_text(body), sql_text(buf_text(&parts))));
        tournaments_delete(sql, serial);
    }
    buf_free(&parts);
}

bool sqlite_store_restore(struct store *base, struct core *core, struct buf *report)
{
    struct sqlite_store *store = sqlite_of(base);
    struct sql *sql = store->sql;
    applier_catch_up(store->applier, APPLY_FOLDED);
    store->applied = applier_reached(store->applier, APPLY_FOLDED);
    sql_begin(sql, SQL_WRITE_DURABLY);
    restore_settings(sql, core);
    restore_accounts(sql, core);
    restore_rooms(sql, core, report);
    restore_tournaments(sql, core, report);
    sql_end(sql);
    if (file_is_sound(sql, report))
        return true;
    buf_add_char(report, '\n');
    return false;
}

bool sqlite_store_start(struct store *base, struct core *core, struct buf *why)
{
    struct sqlite_store *store = sqlite_of(base);
    struct buf report = {0};
    bool restored = sqlite_store_restore(base, core, &report);
    for (char *rest = report.data; restored && rest && *rest;)
        news_log(store->box, LOG_LEVEL_ERROR, "room_set_aside", "why", strsep(&rest, "\n"));
    buf_free(&report);
    return file_is_sound(store->sql, why) && sqlite_store_start_threads(base, why);
}
