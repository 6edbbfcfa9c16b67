#include "tests/support/database.h"

#include <libpq-fe.h>
#include <time.h>
#include <unistd.h>

#include "base/alloc.h"
#include "os/clock.h"
#include "tests/support/stream.h"

static struct buf own_conninfo;
static PGconn *own_connection;

static PGconn *connect_with(const char *conninfo)
{
    PGconn *connection = PQconnectdb(conninfo);
    if (PQstatus(connection) != CONNECTION_OK)
        stop_test("%s", PQerrorMessage(connection));
    return connection;
}

static int64_t run_on(PGconn *connection, const char *script)
{
    PGresult *result = PQexec(connection, script);
    if (PQresultStatus(result) != PGRES_COMMAND_OK && PQresultStatus(result) != PGRES_TUPLES_OK)
        stop_test("%s: %s", script, PQresultErrorMessage(result));
    int64_t number = PQntuples(result) > 0 ? strtoll(PQgetvalue(result, 0, 0), NULL, 10) : 0;
    PQclear(result);
    return number;
}

int64_t database_sql_at(const char *conninfo, const char *script)
{
    PGconn *connection = connect_with(conninfo);
    int64_t number = run_on(connection, script);
    PQfinish(connection);
    return number;
}

static void administer(const char *verb, const char *options)
{
    struct buf command = {0};
    buf_printf(&command, "%s DATABASE test_%d %s", verb, (int)getpid(), options);
    database_sql_at(getenv("BG_TEST_POSTGRES"), command.data);
    buf_free(&command);
}

static int create_database(void **fixture)
{
    (void)fixture;
    administer("CREATE", "");
    buf_printf(&own_conninfo, "%s dbname=test_%d", getenv("BG_TEST_POSTGRES"), (int)getpid());
    own_connection = connect_with(own_conninfo.data);
    run_on(own_connection, "SET search_path = bgserver; SET client_min_messages = error");
    return 0;
}

static int drop_database(void **fixture)
{
    (void)fixture;
    PQfinish(own_connection);
    buf_free(&own_conninfo);
    administer("DROP", "WITH (FORCE)");
    return 0;
}

TEST(the_tests_on_postgresql)
{
    skip_test("the tests on PostgreSQL need a server, which `make test-all` starts.");
}

int database_run_group(const struct CMUnitTest *tests, size_t count)
{
    const struct CMUnitTest skipped[] = {cmocka_unit_test(the_tests_on_postgresql)};
    if (!getenv("BG_TEST_POSTGRES"))
        return cmocka_run_group_tests(skipped, NULL, NULL);
    return _cmocka_run_group_tests("on PostgreSQL", tests, count, create_database, drop_database);
}

const char *database_conninfo(void)
{
    return buf_text(&own_conninfo);
}

/* A test that failed may have left a transaction open. */
const char *database_reset(void)
{
    database_sql("ROLLBACK; SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                 " WHERE datname = current_database() AND pid <> pg_backend_pid()"
                 " AND xact_start IS NOT NULL; DROP SCHEMA IF EXISTS bgserver CASCADE");
    return database_conninfo();
}

int64_t database_sql(const char *script)
{
    return run_on(own_connection, script);
}

void database_await(const char *script)
{
    for (int64_t end_ms = clock_ms() + PATIENCE_MS; !database_sql(script); usleep(5000))
        if (clock_ms() > end_ms)
            stop_test("never true: %s", script);
}

static void wake(void *contender)
{
    sem_post(&((struct contender *)contender)->woken);
}

struct contender *contender_new(const char *conninfo, const char *node, int64_t term_ms)
{
    struct contender *contender = alloc_zeroed(1, sizeof *contender);
    sem_init(&contender->woken, 0, 0);
    struct lease_config config = {
        .conninfo = conninfo, .node = node, .term_ms = term_ms, .context = contender, .wake = wake};
    struct buf why = {0};
    contender->lease = lease_new(&config, &why);
    if (!contender->lease)
        stop_test("%s", buf_text(&why));
    return contender;
}

void contender_free(struct contender *contender)
{
    if (!contender)
        return;
    lease_free(contender->lease);
    sem_destroy(&contender->woken);
    free(contender);
}

struct lease_state contender_await(struct contender *contender)
{
    struct timespec deadline = {.tv_sec = time(NULL) + PATIENCE_MS / 1000};
    if (sem_timedwait(&contender->woken, &deadline) != 0)
        stop_test("the lease has said nothing");
    return lease_poll(contender->lease);
}

struct lease_state contender_ask(struct contender *contender, void (*request)(struct lease *))
{
    request(contender->lease);
    return contender_await(contender);
}

int64_t contender_win(struct contender *contender)
{
    struct lease_state state = contender_ask(contender, lease_try);
    assert_string_equal(state.why, "");
    assert_int_not_equal(state.held_until_ms, 0);
    return state.epoch;
}
