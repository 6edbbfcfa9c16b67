#include "store/postgres/link/connect.h"

enum { OLDEST_SERVER_VERSION = 140000 };

/* An @ or a / in a URI's password moves a part of it to these, which libpq's messages quote. */
static bool may_hold_password(const PQconninfoOption *option)
{
    const char *value = option->val;
    if (!value || !*value)
        return false;
    if (strcmp(option->keyword, "port") == 0)
        return value[strspn(value, "0123456789,")] != '\0';
    if (strcmp(option->keyword, "host") == 0)
        return value[0] != '/' && strchr(value + 1, '@');
    return strcmp(option->keyword, "dbname") == 0 && strchr(value, '@');
}

bool connect_check(const char *conninfo, struct buf *why)
{
    PQconninfoOption *options = PQconninfoParse(conninfo, NULL);
    bool valid = options != NULL;
    for (const PQconninfoOption *option = options; valid && option->keyword; option++)
        valid = !may_hold_password(option);
    PQconninfoFree(options);
    if (!valid)
        buf_add_text(why, "PostgreSQL's connection string cannot be read. Write it as "
                          "\"host=HOST port=PORT dbname=NAME user=USER\", and give the password "
                          "in PGPASSWORD or ~/.pgpass.");
    return valid;
}

/* Plans are made once, perhaps while the tables are empty, so they are held to the indexes. The
 * rest overrides what a server's own settings could break. */
static void set_up_session(struct pg *pg)
{
    pg_queue(pg,
             "SELECT set_config(name, value, false) FROM (VALUES"
             " ('search_path', 'bgserver'), ('client_encoding', 'UTF8'),"
             " ('client_min_messages', 'warning'), ('extra_float_digits', '3'),"
             " ('default_transaction_isolation', 'read committed'), ('statement_timeout', '0'),"
             " ('lock_timeout', '0'), ('idle_session_timeout', '0'), ('jit', 'off'),"
             " ('plan_cache_mode', 'force_generic_plan'), ('enable_seqscan', 'off'),"
             " ('enable_bitmapscan', 'off'), ('enable_hashjoin', 'off'),"
             " ('enable_mergejoin', 'off')) AS settings (name, value)",
             NULL);
    pg_queue(pg,
             "SELECT set_config('synchronous_commit', 'on', false)"
             " WHERE current_setting('synchronous_commit') = 'off'",
             NULL);
    pg_sync(pg);
}

static bool is_suitable(struct pg *pg, const PGconn *connection)
{
    const char *encoding = PQparameterStatus(connection, "server_encoding");
    if (PQserverVersion(connection) < OLDEST_SERVER_VERSION)
        pg_fail(pg, "the server is older than PostgreSQL %d", OLDEST_SERVER_VERSION / 10000);
    else if (encoding && strcmp(encoding, "UTF8") != 0 && strcmp(encoding, "SQL_ASCII") != 0)
        pg_fail(pg, "the database's encoding is %s; create it with ENCODING 'UTF8'", encoding);
    return !pg_error(pg);
}

/* libpq gives no code for a failed connection, so a ping tells whether the server is there. It may
 * have come up only just then, and is given a second chance. */
static enum connect_outcome dial(PGconn **connection, const char *conninfo, const char *name)
{
    /* The string comes last, so that it overrides the rest. */
    const char *const keywords[] = {"connect_timeout", "target_session_attrs",
                                    "fallback_application_name", "dbname", NULL};
    const char *const values[] = {"2", "read-write", name, conninfo, NULL};
    *connection = PQconnectdbParams(keywords, values, true);
    if (PQstatus(*connection) == CONNECTION_OK)
        return CONNECT_DONE;
    if (PQpingParams(keywords, values, true) != PQPING_OK)
        return CONNECT_UNREACHABLE;
    PQfinish(*connection);
    *connection = PQconnectdbParams(keywords, values, true);
    return PQstatus(*connection) == CONNECTION_OK ? CONNECT_DONE : CONNECT_REFUSED;
}

enum connect_outcome connect_to(struct pg *pg, const char *conninfo, const char *name)
{
    if (pg_error(pg))
        return CONNECT_UNREACHABLE;
    PGconn *connection;
    enum connect_outcome outcome = dial(&connection, conninfo, name);
    if (outcome != CONNECT_DONE)
        pg_fail(pg, "%s", PQerrorMessage(connection));
    else if (!is_suitable(pg, connection))
        outcome = CONNECT_REFUSED;
    if (outcome != CONNECT_DONE) {
        PQfinish(connection);
        return outcome;
    }
    pg_adopt(pg, connection);
    set_up_session(pg);
    if (!pg_error(pg))
        return CONNECT_DONE;
    pg_disconnect(pg);
    return CONNECT_UNREACHABLE;
}
