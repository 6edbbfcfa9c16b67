#include "store/copy/copy.h"

#include <inttypes.h>

#include "store/copy/snapshot.h"
#include "store/postgres/link/connect.h"
#include "store/postgres/tables/pg_archive.h"
#include "store/postgres/tables/pg_lease.h"
#include "store/postgres/tables/pg_schema.h"
#include "store/tuning.h"

enum { PATIENCE_MS = 60000, PAGE_BYTES = MIB };

/* Every table but the rounds: how SQLite gives its rows, and how PostgreSQL takes them. */
static const struct transfer {
    const char *select, *insert;
} transfers[] = {
    {"SELECT key, body FROM settings",
     "INSERT INTO settings (key, body) SELECT * FROM unnest($1::text[], $2::text[])"},
    {"SELECT id, body FROM rooms",
     "INSERT INTO rooms (id, body) SELECT * FROM unnest($1::text[], $2::text[])"},
    /* A move of version 1 does not begin with its number. */
    {"SELECT id, rtrim(moves, char(10)) FROM rooms",
     "INSERT INTO moves (room, number, body) SELECT id, place - 1, line"
     " FROM unnest($1::text[], $2::text[]) AS room (id, lines),"
     " string_to_table(lines, E'\\n') WITH ORDINALITY AS move (line, place)"},
    {"SELECT id, why, body, moves FROM set_aside",
     "INSERT INTO set_aside (id, why, body, moves)"
     " SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[])"},

    {"SELECT id, name, account, expires, body FROM players",
     "INSERT INTO players (id, name, account, expires, body)"
     " SELECT * FROM unnest($1::bigint[], $2::text[], $3::boolean[], $4::bigint[], $5::text[])"},
    {"SELECT hash, player FROM tokens",
     "INSERT INTO tokens (hash, player) SELECT * FROM unnest($1::text[], $2::bigint[])"},
    {"SELECT player, game, rating, deviation, volatility, rounds, played FROM ratings",
     "INSERT INTO ratings (player, game, rating, deviation, volatility, rounds, played)"
     " SELECT * FROM unnest($1::bigint[], $2::text[], $3::float8[], $4::float8[], $5::float8[],"
     " $6::bigint[], $7::bigint[])"},
    {"SELECT player, game, won, drawn, lost FROM results",
     "INSERT INTO results (player, game, won, drawn, lost)"
     " SELECT * FROM unnest($1::bigint[], $2::text[], $3::bigint[], $4::bigint[], $5::bigint[])"},

    {"SELECT serial, id, private, finished, body FROM tournaments",
     "INSERT INTO tournaments (serial, id, private, finished, body)"
     " SELECT * FROM unnest($1::bigint[], $2::text[], $3::boolean[], $4::boolean[], $5::text[])"},
    {"SELECT tournament, part, body FROM tournament_parts",
     "INSERT INTO tournament_parts (tournament, part, body)"
     " SELECT * FROM unnest($1::bigint[], $2::text[], $3::text[])"},
    {"SELECT tournament, part, player FROM tournament_players",
     "INSERT INTO tournament_players (tournament, part, player)"
     " SELECT * FROM unnest($1::bigint[], $2::text[], $3::bigint[])"},

    {"SELECT variant, with_bots, rounds FROM variants",
     "INSERT INTO variants (variant, with_bots, rounds)"
     " SELECT * FROM unnest($1::text[], $2::boolean[], $3::bigint[])"},
    {"SELECT variants.variant, with_bots, move, won, drawn, lost"
     " FROM openings JOIN variants ON id = openings.variant",
     "INSERT INTO openings (variant, with_bots, move, won, drawn, lost) SELECT * FROM"
     " unnest($1::text[], $2::boolean[], $3::text[], $4::bigint[], $5::bigint[], $6::bigint[])"},
    {"SELECT variants.variant, with_bots, cell, taken, by_winner"
     " FROM cells JOIN variants ON id = cells.variant",
     "INSERT INTO cells (variant, with_bots, cell, taken, by_winner)"
     " SELECT * FROM unnest($1::text[], $2::boolean[], $3::integer[], $4::bigint[], $5::bigint[])"},
    {"SELECT variant, rules_version, last_round, '\\x' || hex(memory) FROM learners ORDER BY id",
     "INSERT INTO learners (variant, rules_version, last_round, memory)"
     " SELECT * FROM unnest($1::text[], $2::integer[], $3::bigint[], $4::bytea[])"},
    {"SELECT last_round FROM progress", "UPDATE totals SET last_round = ($1::bigint[])[1]"},
};

static struct pg_value value_at(sqlite3_stmt *row, int column)
{
    switch (sqlite3_column_type(row, column)) {
    case SQLITE_NULL:
        return pg_null();
    case SQLITE_FLOAT:
        return pg_real(sqlite3_column_double(row, column));
    default:
        return pg_text(sql_text_at(row, column));
    }
}

static void copy_table(struct sql *sql, struct pg *pg, const struct transfer *transfer)
{
    sqlite3_stmt *rows = sql_query(sql, transfer->select, NULL);
    for (bool more = true; more && !pg_error(pg); pg_sync(pg)) {
        struct columns page = {0};
        while (columns_bytes(&page) < PAGE_BYTES && (more = sql_next(sql, rows))) {
            struct pg_value values[PG_VALUES_MAX + 1] = {0};
            for (int i = 0; i < sqlite3_column_count(rows); i++)
                values[i] = value_at(rows, i);
            columns_add(&page, values);
        }
        columns_queue(&page, pg, transfer->insert);
    }
}

/* What a round is found by is read from its body, as SQLite keeps that only in its index. */
static void copy_rounds(struct sql *sql, struct pg *pg)
{
    sqlite3_stmt *rows = sql_query(sql, "SELECT id, room, body FROM rounds ORDER BY id", NULL);
    for (bool more = true; more && !pg_error(pg); pg_sync(pg)) {
        struct pg_rounds page = {0};
        while (columns_bytes(&page.rows) < PAGE_BYTES && (more = sql_next(sql, rows)))
            pg_rounds_add(&page, sql_int_at(rows, 0), sql_text_at(rows, 1), sql_text_at(rows, 2));
        pg_rounds_queue(&page, pg);
    }
}

static bool has_data(struct pg *pg)
{
    return pg_number(pg,
                     "SELECT 1 WHERE EXISTS (SELECT FROM players) OR EXISTS (SELECT FROM rooms)"
                     " OR EXISTS (SELECT FROM rounds) OR EXISTS (SELECT FROM tournaments)"
                     " OR EXISTS (SELECT FROM settings) OR EXISTS (SELECT FROM variants)",
                     NULL);
}

/* Leaves the tables made, empty and this transaction's alone. */
static void claim_database(struct pg *pg)
{
    pg_schema_found(pg);
    pg_queue(pg, "LOCK TABLE lease IN EXCLUSIVE MODE", NULL);
    struct lease_row lease;
    if (!pg_lease_read(pg, &lease) || !pg_schema_accept(pg, lease.version))
        return;
    if (lease.leader[0])
        pg_fail(pg, "a bgserver is using the database; stop every node first");
    pg_schema_migrate(pg, lease.version);
    if (has_data(pg))
        pg_fail(pg, "the database has bgserver's data already; copy into an empty one");
}

static void describe(struct sql *sql, struct buf *report)
{
    buf_printf(report,
               "Copied to PostgreSQL. Players: %" PRId64 ". Open rooms: %" PRId64
               ". Finished rounds: %" PRId64 ". Tournaments: %" PRId64 ".\n",
               sql_number(sql, "SELECT count(*) FROM players", NULL),
               sql_number(sql, "SELECT count(*) FROM rooms", NULL),
               sql_number(sql, "SELECT count(*) FROM rounds", NULL),
               sql_number(sql, "SELECT count(*) FROM tournaments", NULL));
}

static bool copy_all(struct sql *sql, const char *conninfo, struct buf *why)
{
    struct pg *pg = pg_new(PATIENCE_MS);
    connect_to(pg, conninfo, "bgserver copy");
    pg_queue(pg, "BEGIN", NULL);
    claim_database(pg);
    for (size_t i = 0; i < COUNT_OF(transfers); i++)
        copy_table(sql, pg, &transfers[i]);
    copy_rounds(sql, pg);
    pg_queue(pg, "SELECT setval('tournaments_serial_seq', max(serial)) FROM tournaments", NULL);
    if (sql_error(sql))
        pg_fail(pg, "the data directory cannot be read: %s", sql_error(sql));
    bool copied = pg_end(pg);
    if (!copied)
        buf_printf(why, "cannot copy to PostgreSQL: %s", pg_error(pg));
    pg_free(pg);
    return copied;
}

bool copy_to_postgres(const char *directory, const char *conninfo, struct buf *report,
                      struct buf *why)
{
    if (!connect_check(conninfo, why))
        return false;
    struct snapshot snapshot;
    bool copied = snapshot_open(&snapshot, directory, why) && copy_all(snapshot.sql, conninfo, why);
    if (copied)
        describe(snapshot.sql, report);
    snapshot_close(&snapshot);
    return copied;
}
