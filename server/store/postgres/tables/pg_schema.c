#include "store/postgres/tables/pg_schema.h"

#include <inttypes.h>

/* Nodes of every version read the lease, so it never changes. Its epoch is a key: see
 * pg_lease_fence. The advisory lock, whose number spells "bgsv", is for nodes that start together.
 */
static const char foundation[] =
    "DO $do$ BEGIN"
    " PERFORM pg_advisory_xact_lock(1650946934);"
    " IF EXISTS (SELECT FROM pg_tables WHERE schemaname = 'bgserver' AND tablename = 'lease')"
    "  THEN RETURN; END IF;"
    " IF to_regnamespace('bgserver') IS NULL THEN CREATE SCHEMA bgserver; END IF;"
    " CREATE TABLE bgserver.lease (epoch bigint PRIMARY KEY, node text NOT NULL,"
    "  expires_at timestamptz NOT NULL, version integer NOT NULL);"
    " INSERT INTO bgserver.lease VALUES (0, '', 'epoch', 0);"
    " CREATE FUNCTION bgserver.fence(held bigint) RETURNS void LANGUAGE plpgsql AS $fence$ BEGIN"
    "  PERFORM FROM bgserver.lease WHERE epoch = held AND expires_at > clock_timestamp()"
    "   FOR KEY SHARE;"
    "  IF NOT FOUND THEN RAISE 'the lease of epoch % has ended', held; END IF;"
    " END $fence$;"
    "END $do$";

/* Three triggers that keep totals.bytes, in which a row counts as its body and `overhead`. */
#define COUNT_BYTES(table, overhead)                                                               \
    COUNT_ON(table, "insert", "NEW TABLE added", overhead),                                        \
        COUNT_ON(table, "update", "NEW TABLE added OLD TABLE removed", overhead),                  \
        COUNT_ON(table, "delete", "OLD TABLE removed", overhead)
#define COUNT_ON(table, event, rows, overhead)                                                     \
    "CREATE TRIGGER count_" event " AFTER " event " ON " table " REFERENCING " rows                \
    " FOR EACH STATEMENT EXECUTE FUNCTION count_bytes(" overhead ")"

/* docs/storage.md explains each table. */
static const char *const version_1[] = {
    "CREATE TABLE marks (node text COLLATE \"C\" PRIMARY KEY, mark text NOT NULL)",
    "CREATE TABLE settings (key text COLLATE \"C\" PRIMARY KEY, body text NOT NULL)",
    "CREATE TABLE rooms (id text COLLATE \"C\" PRIMARY KEY, body text NOT NULL)",
    "CREATE TABLE moves (room text COLLATE \"C\", number bigint, body text NOT NULL,"
    " PRIMARY KEY (room, number))",
    "CREATE TABLE set_aside (id text NOT NULL, why text NOT NULL, body text NOT NULL,"
    " moves text NOT NULL)",

    "CREATE TABLE players (id bigint PRIMARY KEY, name text NOT NULL, account boolean NOT NULL,"
    " expires bigint, body text NOT NULL)",
    "CREATE INDEX accounts ON players (id) WHERE account",
    "CREATE INDEX guests ON players (expires, id) WHERE NOT account",
    "CREATE TABLE tokens (hash text COLLATE \"C\" PRIMARY KEY, player bigint NOT NULL)",
    "CREATE INDEX tokens_by_player ON tokens (player)",
    "CREATE TABLE ratings (player bigint, game text COLLATE \"C\", rating float8 NOT NULL,"
    " deviation float8 NOT NULL, volatility float8 NOT NULL, rounds bigint NOT NULL,"
    " played bigint NOT NULL, PRIMARY KEY (player, game))",
    "CREATE INDEX leaders ON ratings (game, (2 * deviation - rating), player)",
    "CREATE TABLE results (player bigint, game text COLLATE \"C\", won bigint NOT NULL,"
    " drawn bigint NOT NULL, lost bigint NOT NULL, PRIMARY KEY (player, game))",

    "CREATE TABLE rounds (id bigint PRIMARY KEY, room text COLLATE \"C\" NOT NULL, number bigint,"
    " variant text COLLATE \"C\", tournament text COLLATE \"C\", players bigint[] NOT NULL,"
    " hosts bigint[] NOT NULL, body text NOT NULL)",
    "CREATE INDEX rounds_by_number ON rounds (lower(room), number)",
    "CREATE INDEX rounds_by_room ON rounds (lower(room), id)",
    "CREATE INDEX rounds_by_variant ON rounds (variant, id)",
    "CREATE INDEX rounds_by_game ON rounds (split_part(variant, ' ', 1), id)",
    "CREATE INDEX rounds_by_tournament ON rounds (tournament, id) WHERE tournament IS NOT NULL",
    "CREATE TABLE played (player bigint, round bigint, PRIMARY KEY (player, round))",

    "CREATE TABLE tournaments (serial bigserial PRIMARY KEY, id text COLLATE \"C\" NOT NULL UNIQUE,"
    " private boolean NOT NULL, finished boolean NOT NULL, body text NOT NULL)",
    "CREATE INDEX public_tournaments ON tournaments (serial) WHERE NOT private",
    "CREATE INDEX open_tournaments ON tournaments (serial) WHERE NOT finished",
    "CREATE TABLE tournament_parts (tournament bigint REFERENCES tournaments ON DELETE CASCADE,"
    " part text COLLATE \"C\", body text NOT NULL, PRIMARY KEY (tournament, part))",
    "CREATE TABLE tournament_players (tournament bigint REFERENCES tournaments ON DELETE CASCADE,"
    " part text COLLATE \"C\", player bigint, PRIMARY KEY (tournament, part, player))",
    "CREATE INDEX tournaments_by_player ON tournament_players (player, tournament)",

    "CREATE TABLE variants (variant text COLLATE \"C\", with_bots boolean, rounds bigint NOT NULL,"
    " PRIMARY KEY (variant, with_bots))",
    "CREATE TABLE openings (variant text COLLATE \"C\", with_bots boolean, move text COLLATE \"C\","
    " won bigint NOT NULL, drawn bigint NOT NULL, lost bigint NOT NULL,"
    " PRIMARY KEY (variant, with_bots, move))",
    "CREATE TABLE cells (variant text COLLATE \"C\", with_bots boolean, cell integer,"
    " taken bigint NOT NULL, by_winner bigint NOT NULL, PRIMARY KEY (variant, with_bots, cell))",
    "CREATE TABLE learners (variant text COLLATE \"C\" PRIMARY KEY, saved bigserial,"
    " rules_version integer NOT NULL, last_round bigint NOT NULL, memory bytea NOT NULL)",

    "CREATE TABLE totals (last_round bigint NOT NULL, bytes bigint NOT NULL)",
    "INSERT INTO totals VALUES (0, 0)",
    "CREATE FUNCTION count_bytes() RETURNS trigger LANGUAGE plpgsql AS $$"
    " DECLARE overhead bigint := TG_ARGV[0]; change bigint := 0; BEGIN"
    " IF TG_OP <> 'DELETE' THEN"
    "  change := (SELECT coalesce(sum(octet_length(body) + overhead), 0) FROM added); END IF;"
    " IF TG_OP <> 'INSERT' THEN change := change -"
    "  (SELECT coalesce(sum(octet_length(body) + overhead), 0) FROM removed); END IF;"
    " UPDATE bgserver.totals SET bytes = bytes + change WHERE change <> 0;"
    " RETURN NULL; END $$",
    COUNT_BYTES("rounds", "500"),
    COUNT_BYTES("players", "300"),
    COUNT_BYTES("tournaments", "150"),
    COUNT_BYTES("tournament_parts", "150"),
    NULL,
};

/* Entry n takes a database from version n to n + 1. One that has been released never changes. */
static const char *const *const migrations[] = {version_1};

int64_t pg_schema_latest(void)
{
    return COUNT_OF(migrations);
}

bool pg_schema_accept(struct pg *pg, int64_t version)
{
    if (version <= pg_schema_latest())
        return true;
    pg_fail(pg,
            "the database was written by a newer bgserver (its version is %" PRId64
            ", and this one reads up to %" PRId64 ")",
            version, pg_schema_latest());
    return false;
}

void pg_schema_found(struct pg *pg)
{
    pg_queue(pg, foundation, NULL);
}

void pg_schema_migrate(struct pg *pg, int64_t version)
{
    for (; version < pg_schema_latest(); version++)
        for (const char *const *statement = migrations[version]; *statement; statement++)
            pg_queue(pg, *statement, NULL);
    pg_queue(pg, "UPDATE lease SET version = $1", PG_WITH(pg_int(pg_schema_latest())));
}
