#include "store/sqlite/file/schema.h"

#include <inttypes.h>

#include "store/sqlite/file/tuning.h"

enum { APPLICATION_ID = 0x62677376 }; /* "bgsv" */

/* docs/storage.md explains each table. */
static const char version_1[] =
    "CREATE TABLE journal (position INTEGER PRIMARY KEY, records BLOB NOT NULL);"
    "CREATE TABLE progress (archived INTEGER NOT NULL, folding INTEGER NOT NULL,"
    "  folded INTEGER NOT NULL, last_round INTEGER NOT NULL);"
    "INSERT INTO progress VALUES (0, 0, 0, 0);"

    "CREATE TABLE settings (key TEXT PRIMARY KEY, body TEXT NOT NULL);"
    "CREATE TABLE rooms (id TEXT PRIMARY KEY, position INTEGER NOT NULL, body TEXT NOT NULL,"
    "  moves TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE set_aside (id TEXT NOT NULL, why TEXT NOT NULL, body TEXT NOT NULL,"
    "  moves TEXT NOT NULL);"

    "CREATE TABLE players (id INTEGER PRIMARY KEY, position INTEGER NOT NULL, name TEXT NOT NULL,"
    "  account INTEGER NOT NULL, expires INTEGER, body TEXT NOT NULL);"
    "CREATE INDEX accounts ON players (id, name, account) WHERE account;"
    "CREATE INDEX guests ON players (expires) WHERE NOT account;"
    "CREATE TABLE tokens (hash TEXT PRIMARY KEY, player INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE INDEX tokens_by_player ON tokens (player);"
    "CREATE TABLE ratings (player INTEGER, game TEXT, rating REAL NOT NULL,"
    "  deviation REAL NOT NULL, rounds INTEGER NOT NULL, PRIMARY KEY (player, game)) WITHOUT ROWID;"
    "CREATE INDEX leaders ON ratings (game, rating - 2 * deviation DESC);"
    "CREATE TABLE results (player INTEGER, game TEXT, position INTEGER NOT NULL,"
    "  won INTEGER NOT NULL, drawn INTEGER NOT NULL, lost INTEGER NOT NULL,"
    "  PRIMARY KEY (player, game)) WITHOUT ROWID;"

    "CREATE TABLE rounds (id INTEGER PRIMARY KEY, room TEXT NOT NULL, body TEXT NOT NULL);"
    "CREATE VIRTUAL TABLE round_index USING fts5 (terms, content = '', detail = none,"
    "  columnsize = 0, tokenize = \"ascii tokenchars ' -_.='\");"
    "INSERT INTO round_index (round_index, rank)"
    "  VALUES ('automerge', 0), ('usermerge', 8), ('crisismerge', 200);"

    "CREATE TABLE variants (id INTEGER PRIMARY KEY, variant TEXT NOT NULL,"
    "  with_bots INTEGER NOT NULL, rounds INTEGER NOT NULL, UNIQUE (variant, with_bots));"
    "CREATE TABLE openings (variant INTEGER, move TEXT, won INTEGER NOT NULL,"
    "  drawn INTEGER NOT NULL, lost INTEGER NOT NULL, PRIMARY KEY (variant, move)) WITHOUT ROWID;"
    "CREATE TABLE cells (variant INTEGER, cell INTEGER, taken INTEGER NOT NULL,"
    "  by_winner INTEGER NOT NULL, PRIMARY KEY (variant, cell)) WITHOUT ROWID;"
    "CREATE TABLE learners (id INTEGER PRIMARY KEY, variant TEXT NOT NULL UNIQUE,"
    "  rules_version INTEGER NOT NULL, last_round INTEGER NOT NULL, memory BLOB NOT NULL);";

/* Apart from this, the journal may hold a RECORD_ROOM_UPDATE, and a move begins with its number. */
static const char version_2[] =
    "ALTER TABLE players DROP COLUMN position;"
    "ALTER TABLE ratings ADD COLUMN volatility REAL NOT NULL DEFAULT 0;"
    "ALTER TABLE ratings ADD COLUMN played INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE room_blocks (room TEXT COLLATE NOCASE, block INTEGER, PRIMARY KEY (room, block))"
    "  WITHOUT ROWID;"
    "INSERT OR IGNORE INTO room_blocks SELECT room, CAST(body AS INTEGER) / 64 FROM rounds"
    "  WHERE CAST(body AS INTEGER) >= 64;"

    "CREATE TABLE tournaments (serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,"
    "  private INTEGER NOT NULL, finished INTEGER NOT NULL, body TEXT NOT NULL);"
    "CREATE INDEX public_tournaments ON tournaments (serial) WHERE NOT private;"
    "CREATE INDEX open_tournaments ON tournaments (serial) WHERE NOT finished;"
    "CREATE TABLE tournament_parts (tournament INTEGER, part TEXT, body TEXT NOT NULL,"
    "  PRIMARY KEY (tournament, part)) WITHOUT ROWID;"
    "CREATE TABLE tournament_players (tournament INTEGER, part TEXT, player INTEGER,"
    "  PRIMARY KEY (tournament, part, player)) WITHOUT ROWID;"
    "CREATE INDEX tournaments_by_player ON tournament_players (player, tournament);";

/* Entry n takes a file from version n to n + 1. One that has been released never changes. */
static const char *const migrations[] = {version_1, version_2};

enum { LATEST_VERSION = COUNT_OF(migrations) };

int64_t schema_identify(struct sql *sql)
{
    int64_t application = sql_number(sql, "PRAGMA application_id", NULL);
    int64_t version = sql_number(sql, "PRAGMA user_version", NULL);
    if (application == 0 && version == 0 &&
        sql_number(sql, "SELECT count(*) FROM sqlite_master", NULL) == 0)
        return 0;
    if (application != APPLICATION_ID || version < 1)
        sql_fail(sql, "it is not a bgserver database");
    else if (version > LATEST_VERSION)
        sql_fail(sql,
                 "it was written by a newer bgserver (its version is %" PRId64
                 ", and this one reads up to %d)",
                 version, LATEST_VERSION);
    return version;
}

static void check_whole(struct sql *sql)
{
    sqlite3_stmt *verdict = sql_query(sql, "PRAGMA quick_check(1)", NULL);
    if (sql_next(sql, verdict) && strcmp(sql_text_at(verdict, 0), "ok") != 0)
        sql_fail(sql, "the file is damaged (it fails SQLite's quick_check)");
}

static void read_first_rows(struct sql *sql)
{
    sqlite3_stmt *probes = sql_query(sql,
                                     "SELECT printf('SELECT * FROM \"%w\" LIMIT 1', name)"
                                     " FROM sqlite_master WHERE type = 'table' AND rootpage > 0",
                                     NULL);
    while (sql_next(sql, probes))
        sql_script(sql, sql_text_at(probes, 0));
}

void schema_probe(struct sql *sql)
{
    sql_begin(sql, SQL_READ);
    if (schema_file_bytes(sql) <= CHECK_WHOLE_BYTES)
        check_whole(sql);
    else
        read_first_rows(sql);
    sql_end(sql);
}

void schema_migrate(struct sql *sql, int64_t version)
{
    if (sql_error(sql) || version == LATEST_VERSION)
        return;
    struct buf stamp = {0};
    buf_printf(&stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID,
               LATEST_VERSION);
    sql_begin(sql, SQL_WRITE_DURABLY);
    for (; version < LATEST_VERSION; version++)
        sql_script(sql, migrations[version]);
    sql_script(sql, buf_text(&stamp));
    sql_end(sql);
    buf_free(&stamp);
}

int64_t schema_file_bytes(struct sql *sql)
{
    return sql_number(sql, "PRAGMA page_count", NULL) * sql_number(sql, "PRAGMA page_size", NULL);
}

int64_t schema_used_bytes(struct sql *sql)
{
    int64_t free_pages = sql_number(sql, "PRAGMA freelist_count", NULL);
    return schema_file_bytes(sql) - free_pages * sql_number(sql, "PRAGMA page_size", NULL);
}

void schema_release_pages(struct sql *sql, int pages)
{
    struct buf pragma = {0};
    buf_printf(&pragma, "PRAGMA incremental_vacuum(%d)", pages);
    sql_script(sql, buf_text(&pragma));
    buf_free(&pragma);
}
