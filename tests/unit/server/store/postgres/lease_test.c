/* The lease: who may take it and when, and what a node is told of a database that it cannot use. */
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "os/clock.h"
#include "store/postgres/link/connect.h"
#include "store/postgres/tables/pg_schema.h"
#include "tests/support/database.h"

#define RUN_OUT "UPDATE lease SET expires_at = now()"

struct pair {
    struct contender *one, *two;
};

static struct pair pair_open(void)
{
    const char *conninfo = database_reset();
    return (struct pair){.one = contender_new(conninfo, "one", LONG_TERM_MS),
                         .two = contender_new(conninfo, "two", LONG_TERM_MS)};
}

static void pair_close(struct pair pair)
{
    contender_free(pair.one);
    contender_free(pair.two);
}

static void assert_stands_by(struct lease_state state, const char *leader, int64_t epoch)
{
    assert_string_equal(state.why, "");
    assert_int_equal(state.held_until_ms, 0);
    assert_string_equal(state.leader, leader);
    assert_int_equal(state.epoch, epoch);
}

TEST(one_node_leads_and_the_other_reads_its_name)
{
    struct pair pair = pair_open();
    assert_stands_by(contender_ask(pair.two, lease_look), "", 0);
    assert_int_equal(contender_win(pair.one), 1);
    assert_stands_by(contender_ask(pair.two, lease_try), "one", 1);
    assert_int_equal(contender_win(pair.one), 1);
    pair_close(pair);
}

TEST(of_nodes_that_start_together_on_an_empty_database_one_wins)
{
    const char *const names[] = {"a", "b", "c", "d"};
    struct contender *nodes[COUNT_OF(names)];
    const char *conninfo = database_reset();
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        nodes[i] = contender_new(conninfo, names[i], LONG_TERM_MS);
        lease_try(nodes[i]->lease);
    }
    size_t winners = 0;
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        struct lease_state state = contender_await(nodes[i]);
        assert_string_equal(state.why, "");
        winners += state.held_until_ms != 0;
        contender_free(nodes[i]);
    }
    assert_int_equal(winners, 1);
}

TEST(a_lease_that_is_not_renewed_runs_out_and_not_before_its_holder_expects)
{
    enum { TERM_MS = 3000 };
    struct pair pair = pair_open();
    contender_win(pair.one);
    contender_ask(pair.one, lease_resign);
    struct contender *brief = contender_new(database_conninfo(), "brief", TERM_MS);
    contender_win(brief);
    int64_t held_until_ms = lease_poll(brief->lease).held_until_ms;
    database_await("SELECT count(*) FROM lease WHERE expires_at <= now()");
    assert_true(clock_ms() >= held_until_ms);
    assert_stands_by(contender_ask(brief, lease_renew), "", 2);
    assert_int_equal(contender_win(pair.two), 3);
    contender_free(brief);
    pair_close(pair);
}

TEST(a_renewal_begins_another_term_until_there_is_a_successor)
{
    struct pair pair = pair_open();
    contender_win(pair.one);
    database_sql("UPDATE lease SET expires_at = now() + interval '1 min'");
    int64_t asked_ms = clock_ms();
    struct lease_state renewed = contender_ask(pair.one, lease_renew);
    assert_true(renewed.held_until_ms >= asked_ms + LONG_TERM_MS);
    assert_true(database_sql("SELECT count(*) FROM lease WHERE expires_at > now() + '50 min'"));

    database_sql(RUN_OUT);
    contender_win(pair.two);
    assert_stands_by(contender_ask(pair.one, lease_renew), "two", 2);
    pair_close(pair);
}

TEST(a_lease_that_is_given_up_is_free_at_once_even_if_its_holder_exits)
{
    struct pair pair = pair_open();
    contender_win(pair.one);
    lease_resign(pair.one->lease);
    assert_int_equal(lease_poll(pair.one->lease).held_until_ms, 0);
    contender_free(pair.one);
    assert_int_equal(contender_win(pair.two), 2);
    contender_ask(pair.two, lease_resign);
    assert_int_equal(contender_win(pair.two), 3);
    contender_free(pair.two);
}

TEST(a_deposed_node_cannot_give_up_its_successors_lease)
{
    struct pair pair = pair_open();
    contender_win(pair.one);
    database_sql(RUN_OUT);
    contender_win(pair.two);
    assert_stands_by(contender_ask(pair.one, lease_resign), "two", 2);
    pair_close(pair);
}

TEST(a_node_that_never_heard_of_its_win_takes_the_lease_again)
{
    struct pair pair = pair_open();
    contender_win(pair.one);
    database_sql("UPDATE lease SET epoch = 2, node = 'two'");
    assert_int_equal(contender_win(pair.two), 3);
    pair_close(pair);
}

/* A node that has passed the fence and written, and froze before it sent the Sync that commits. */
static PGconn *freeze_in_mid_write(void)
{
    PGconn *frozen = PQconnectdb(database_conninfo());
    assert_true(PQenterPipelineMode(frozen));
    assert_true(PQsendQueryParams(frozen,
                                  "INSERT INTO bgserver.settings SELECT 'frozen', 'x'"
                                  " FROM bgserver.fence(1)",
                                  0, NULL, NULL, NULL, NULL, 0));
    assert_true(PQsendFlushRequest(frozen) && PQflush(frozen) == 0);
    PGresult *result = PQgetResult(frozen);
    assert_int_equal(PQresultStatus(result), PGRES_COMMAND_OK);
    PQclear(result);
    return frozen;
}

#define COUNT_WRITERS                                                                              \
    "SELECT count(*) FROM pg_locks JOIN pg_database ON oid = database"                             \
    " WHERE datname = current_database() AND relation = 'settings'::regclass"

TEST(a_holder_in_mid_write_can_renew_and_is_cut_off_only_once_its_lease_has_run_out)
{
    struct pair pair = pair_open();
    contender_win(pair.one);
    PGconn *frozen = freeze_in_mid_write();
    assert_int_not_equal(contender_ask(pair.one, lease_renew).held_until_ms, 0);
    assert_stands_by(contender_ask(pair.two, lease_try), "one", 1);
    assert_int_equal(database_sql(COUNT_WRITERS), 1);

    database_sql(RUN_OUT);
    assert_int_equal(contender_win(pair.two), 2);
    database_await("SELECT 1 - (" COUNT_WRITERS ")");
    PQpipelineSync(frozen);
    assert_int_equal(database_sql("SELECT count(*) FROM settings"), 0);
    PQfinish(frozen);
    pair_close(pair);
}

TEST(only_the_winner_migrates_and_only_once)
{
    struct pair pair = pair_open();
    contender_ask(pair.one, lease_look);
    assert_int_equal(database_sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'bgserver'"),
                     1);
    assert_int_equal(contender_ask(pair.one, lease_try).migrated_to, pg_schema_latest());
    assert_int_equal(database_sql("SELECT version FROM lease"), pg_schema_latest());
    contender_ask(pair.one, lease_resign);
    contender_win(pair.one);
    assert_int_equal(lease_poll(pair.one->lease).migrated_to, 0);
    pair_close(pair);
}

TEST(a_node_that_meets_a_newer_schema_says_so_and_only_follows)
{
    struct pair pair = pair_open();
    contender_win(pair.one);
    database_sql("UPDATE lease SET version = 99");
    assert_string_equal(contender_ask(pair.two, lease_try).leader, "one");
    database_sql(RUN_OUT);
    struct lease_state state = contender_ask(pair.two, lease_try);
    assert_int_equal(state.fault, LEASE_NEWER_SCHEMA);
    assert_contains(state.why, "newer bgserver (its version is 99");
    assert_int_equal(state.held_until_ms, 0);
    assert_int_equal(database_sql("SELECT epoch FROM lease"), 1);
    pair_close(pair);
}

TEST(a_lost_connection_is_reported_and_made_again)
{
    struct pair pair = pair_open();
    contender_win(pair.one);
    database_sql("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                 " WHERE datname = current_database() AND application_name = 'bgserver lease'");
    assert_int_equal(contender_ask(pair.one, lease_renew).fault, LEASE_UNREACHABLE);
    struct lease_state state = contender_ask(pair.one, lease_renew);
    assert_true(state.fault == LEASE_SOUND && state.held_until_ms);
    pair_close(pair);
}

static void assert_fault(const char *base, const char *change, enum lease_fault fault,
                         const char *words)
{
    struct buf conninfo = {0};
    buf_printf(&conninfo, "%s %s", base, change);
    struct contender *node = contender_new(conninfo.data, "node", LONG_TERM_MS);
    struct lease_state state = contender_ask(node, lease_try);
    assert_int_equal(state.fault, fault);
    assert_contains(state.why, words);
    assert_lacks(state.why, strrchr(conninfo.data, '=') + 1);
    assert_lacks(state.why, "\n");
    contender_free(node);
    buf_free(&conninfo);
}

TEST(a_wrong_password_or_database_is_refused_in_plain_words)
{
    const char *conninfo = database_reset();
    assert_fault(conninfo, "password=hunter2", LEASE_REFUSED, "password authentication failed");
    assert_fault(conninfo, "dbname=absent sslpassword=hunter2", LEASE_REFUSED,
                 "database \"absent\" does not exist");
}

TEST(an_address_where_nothing_listens_is_named)
{
    int unheard = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t len = sizeof address;
    assert_int_equal(bind(unheard, (struct sockaddr *)&address, len), 0);
    assert_int_equal(getsockname(unheard, (struct sockaddr *)&address, &len), 0);
    struct buf conninfo = {0};
    buf_printf(&conninfo, "host=127.0.0.1 port=%d", ntohs(address.sin_port));
    assert_fault(conninfo.data, "password=hunter2", LEASE_UNREACHABLE, "\"127.0.0.1\", port");
    buf_free(&conninfo);
    close(unheard);
}

TEST(a_connection_string_that_cannot_be_read_is_not_quoted)
{
    const char *const unreadable[] = {
        "hunter2",
        "host=127.0.0.1 password=my hunter2",
        "password='hunter2",
        "postgresql://ada:hunter2%zz@127.0.0.1/games",
        "postgresql://ada:my@hunter2@127.0.0.1/games",
        "postgresql://ada:hunter2/x@127.0.0.1/games",
    };
    struct buf why = {0};
    for (size_t i = 0; i < COUNT_OF(unreadable); i++) {
        buf_clear(&why);
        assert_false(connect_check(unreadable[i], &why));
        assert_contains(why.data, "cannot be read");
        assert_lacks(why.data, "hunter2");
    }
    assert_true(connect_check("postgresql://ada:my%40hunter2@127.0.0.1:5432,[::1]/games", &why));
    assert_true(connect_check("", &why));
    buf_free(&why);
}

int main(void)
{
    const struct CMUnitTest with_no_server[] = {
        cmocka_unit_test(an_address_where_nothing_listens_is_named),
        cmocka_unit_test(a_connection_string_that_cannot_be_read_is_not_quoted),
    };
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_node_leads_and_the_other_reads_its_name),
        cmocka_unit_test(of_nodes_that_start_together_on_an_empty_database_one_wins),
        cmocka_unit_test(a_lease_that_is_not_renewed_runs_out_and_not_before_its_holder_expects),
        cmocka_unit_test(a_renewal_begins_another_term_until_there_is_a_successor),
        cmocka_unit_test(a_lease_that_is_given_up_is_free_at_once_even_if_its_holder_exits),
        cmocka_unit_test(a_deposed_node_cannot_give_up_its_successors_lease),
        cmocka_unit_test(a_node_that_never_heard_of_its_win_takes_the_lease_again),
        cmocka_unit_test(
            a_holder_in_mid_write_can_renew_and_is_cut_off_only_once_its_lease_has_run_out),
        cmocka_unit_test(only_the_winner_migrates_and_only_once),
        cmocka_unit_test(a_node_that_meets_a_newer_schema_says_so_and_only_follows),
        cmocka_unit_test(a_lost_connection_is_reported_and_made_again),
        cmocka_unit_test(a_wrong_password_or_database_is_refused_in_plain_words),
    };
    return cmocka_run_group_tests(with_no_server, NULL, NULL) +
           database_run_group(tests, COUNT_OF(tests));
}
