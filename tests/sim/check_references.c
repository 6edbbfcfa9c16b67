/* Whatever a stored room or tournament, or a live connection refers to is stored. The exception is
 * a player who has left a room and then asked to be deleted: its round and its invitation keep only
 * a name. */
#include "base/alloc.h"
#include "core/players/token.h"
#include "tests/sim/checks.h"

void check_references_excuse(struct witness *witness, const char *key)
{
    if (map_get(&witness->erased, key))
        return;
    char *kept = alloc_text(key);
    map_put(&witness->erased, kept, kept);
}

static void check_rooms_players(struct witness *witness, struct sql *sql)
{
    sql_begin(sql, SQL_READ);
    sqlite3_stmt *missing =
        sql_query(sql,
                  "SELECT rooms.id, value FROM rooms, json_each(body, '$.players')"
                  " WHERE value NOT IN (SELECT printf('%016x', players.id) FROM players)"
                  " UNION ALL SELECT tournaments.id, printf('%016x', player) FROM tournaments"
                  " JOIN tournament_players ON tournament = serial WHERE player NOT IN (SELECT id "
                  "FROM players)",
                  NULL);
    while (sql_next(sql, missing))
        report_check(witness->report, map_get(&witness->erased, sql_text_at(missing, 1)),
                     RULE_REFERENCES,
                     "room or tournament %s refers to player %s, who is not stored",
                     sql_text_at(missing, 0), sql_text_at(missing, 1));
    bool read = sql_end(sql);
    report_check(witness->report, read, RULE_REFERENCES, "the rooms cannot be read");
}

static void check_connected(struct witness *witness, struct store *store,
                            const struct picture *picture)
{
    struct query query = {.kind = QUERY_PLAYER};
    token_hash(picture->token, query.player.token_hash);
    report_check(witness->report, stepped_finds(store, query), RULE_REFERENCES,
                 "%s is connected, and is not stored", picture->name);
}

void check_references(struct witness *witness, struct store *store)
{
    stepped_apply(store);
    check_rooms_players(witness, sqlite_of(store)->sql);
    for (size_t i = 0; i < witness->callers.count; i++) {
        const struct caller *caller = witness->callers.items[i];
        if (caller->picture.name[0])
            check_connected(witness, store, &caller->picture);
    }
}
