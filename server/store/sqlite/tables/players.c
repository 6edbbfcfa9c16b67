#include "store/sqlite/tables/players.h"

#include "base/alloc.h"
#include "base/text.h"
#include "games/registry.h"

static void delete_tokens_and_ratings(struct sql *sql, struct sql_value player)
{
    sql_run(sql, "DELETE FROM tokens WHERE player = ?", WITH(player));
    sql_run(sql, "DELETE FROM ratings WHERE player = ?", WITH(player));
}

/* OR IGNORE passes over an entry that lacks a field. */
static void add_tokens_and_ratings(struct sql *sql, struct sql_value player, struct sql_value body)
{
    sql_run(sql,
            "INSERT OR IGNORE INTO tokens (hash, player) SELECT json_extract(value, '$.hash'), ?"
            " FROM json_each(?, '$.tokens') WHERE type = 'object'",
            WITH(player, body));
    sql_run(sql,
            "INSERT OR IGNORE INTO ratings (player, game, rating, deviation, rounds, volatility, "
            "played)"
            " SELECT ?, key, json_extract(value, '$.rating'), json_extract(value, '$.deviation'),"
            "  json_extract(value, '$.rounds'), coalesce(json_extract(value, '$.volatility'), 0),"
            "  coalesce(json_extract(value, '$.played'), 0)"
            " FROM json_each(?, '$.ratings') WHERE type = 'object'",
            WITH(player, body));
}

void players_put(struct sql *sql, player_id id, const char *body)
{
    struct sql_value player = sql_int((int64_t)id);
    delete_tokens_and_ratings(sql, player);
    if (!sql_number(sql, "SELECT json_valid(?)", WITH(sql_text(body)))) {
        /* With no expiry it is never dropped, so that someone can look into it. */
        sql_run(sql, "REPLACE INTO players (id, name, account, body) VALUES (?, '', 0, ?)",
                WITH(player, sql_text(body)));
        return;
    }
    sql_run(sql,
            "REPLACE INTO players (id, name, account, expires, body) VALUES (?1,"
            " coalesce(json_extract(?2, '$.name'), ''), json_type(?2, '$.account') IS 'true',"
            " (SELECT coalesce(max(CAST(json_extract(value, '$.expires') AS INTEGER)), 0)"
            "  FROM json_each(?2, '$.tokens') WHERE type = 'object'), ?2)",
            WITH(player, sql_text(body)));
    add_tokens_and_ratings(sql, player, sql_text(body));
}

void players_delete(struct sql *sql, player_id id)
{
    struct sql_value player = sql_int((int64_t)id);
    delete_tokens_and_ratings(sql, player);
    sql_run(sql, "DELETE FROM results WHERE player = ?", WITH(player));
    sql_run(sql, "DELETE FROM players WHERE id = ?", WITH(player));
}

bool players_is_account(struct sql *sql, player_id id)
{
    return sql_number(sql, "SELECT account FROM players WHERE id = ?", WITH(sql_int((int64_t)id)));
}

bool players_read(struct sql *sql, player_id id, struct buf *body)
{
    sqlite3_stmt *row =
        sql_query(sql, "SELECT body FROM players WHERE id = ?", WITH(sql_int((int64_t)id)));
    if (!sql_next(sql, row))
        return false;
    sql_copy_at(row, 0, body);
    return true;
}

sqlite3_stmt *players_of_room(struct sql *sql, const char *body)
{
    return sql_query(sql, "SELECT value FROM json_each(iif(json_valid(?1), ?1, '{}'), '$.players')",
                     WITH(sql_text(body)));
}

void players_answer_player(struct sql *sql, struct player_query *query)
{
    if (query->id == 0)
        query->id = (player_id)sql_number(sql, "SELECT player FROM tokens WHERE hash = ?",
                                          WITH(sql_text(query->token_hash)));
    query->found = players_read(sql, query->id, &query->record);
}

void players_answer_results(struct sql *sql, struct results_query *query)
{
    sqlite3_stmt *rows =
        sql_query(sql, "SELECT game, won, drawn, lost FROM results WHERE player = ? ORDER BY game",
                  WITH(sql_int((int64_t)query->player)));
    while (sql_next(sql, rows)) {
        struct result_row row = {
            .game = registry_find(sql_text_at(rows, 0)),
            .tally = {.won = sql_int_at(rows, 1),
                      .drawn = sql_int_at(rows, 2),
                      .lost = sql_int_at(rows, 3)},
        };
        if (row.game)
            vec_push(&query->rows, alloc_copy(&row, sizeof row));
    }
}

void players_answer_leaders(struct sql *sql, struct leaders_query *query)
{
    sqlite3_stmt *rows = sql_query(sql,
                                   "SELECT name, rating, deviation, volatility, played, rounds"
                                   " FROM ratings CROSS JOIN players ON id = player WHERE game = ?"
                                   " ORDER BY rating - 2 * deviation DESC",
                                   WITH(sql_text(query->game->id)));
    while (sql_next(sql, rows)) {
        struct leader_row row = {.glicko = {.rating = sqlite3_column_double(rows, 1),
                                            .deviation = sqlite3_column_double(rows, 2),
                                            .volatility = sqlite3_column_double(rows, 3)},
                                 .played_s = sql_int_at(rows, 4),
                                 .rounds = sql_int_at(rows, 5)};
        text_copy(row.name, sizeof row.name, sql_text_at(rows, 0));
        if (!query_offer_leader(query, row))
            break;
    }
}
