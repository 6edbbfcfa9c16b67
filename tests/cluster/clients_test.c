/* Each of our clients, when the leader dies between committing its move and answering it. */
#include <libpq-fe.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>

#include "tests/support/bgengine.h"
#include "tests/support/cluster.h"
#include "tests/support/duel.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"
#include "tests/support/visitor.h"

enum { ASK_EVERY_MS = 10, SCRIPT_SIZE = 128 };

/* Nothing is written to that table while the connection that it returns is open. */
static PGconn *hold(const struct cluster *cluster, const char *table)
{
    char script[SCRIPT_SIZE];
    snprintf(script, sizeof script, "BEGIN; LOCK bgserver.%s IN SHARE MODE", table);
    PGconn *holder = PQconnectdb(cluster->conninfo);
    PGresult *result = PQexec(holder, script);
    assert_int_equal(PQresultStatus(result), PGRES_COMMAND_OK);
    PQclear(result);
    return holder;
}

static void await_more_than(const struct cluster *cluster, const char *query, int64_t count)
{
    int64_t end_ms = clock_ms() + PATIENCE_MS;
    for (; cluster_sql(cluster, query) <= count; poll(NULL, 0, ASK_EVERY_MS))
        assert_true(clock_ms() < end_ms);
}

static void await_commit_to(const struct cluster *cluster, const char *table)
{
    char query[SCRIPT_SIZE];
    snprintf(
        query, sizeof query,
        "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'bgserver.%s'::regclass",
        table);
    await_more_than(cluster, query, 0);
}

static void lose_next_reply(const struct cluster *cluster, PGconn *holder, const char *table)
{
    char count[SCRIPT_SIZE];
    snprintf(count, sizeof count, "SELECT count(*) FROM bgserver.%s", table);
    struct server *leader = cluster->nodes[0];
    await_commit_to(cluster, table);
    child_signal(leader->child, SIGSTOP);
    int64_t rows = cluster_sql(cluster, count);
    PQfinish(holder);
    await_more_than(cluster, count, rows);
    server_kill(leader);
}

static struct cluster *start_two(void)
{
    cluster_require();
    struct cluster *cluster = cluster_new();
    cluster_add_node(cluster);
    cluster_add_node(cluster);
    return cluster;
}

static struct visitor *sit_down(const struct server *node, enum visitor_client client,
                                const char *name)
{
    struct visitor *visitor = visitor_arrive(node, client, name);
    visitor_do(visitor, "1\r", "Start");
    visitor_do(visitor, "go\r", "YOUR TURN");
    visitor_do(visitor, "b2\r", "1. b2");
    return visitor;
}

/* The bystander has no request under way. They have typed half a move, which must stay. */
static void play_through_lost_reply(enum visitor_client client)
{
    struct cluster *cluster = start_two();
    struct visitor *mover = sit_down(cluster->nodes[1], client, "ada");
    struct visitor *bystander = sit_down(cluster->nodes[1], client, "bob");
    visitor_type(bystander, "a");
    PGconn *holder = hold(cluster, "moves");
    visitor_type(mover, "a2\r");
    lose_next_reply(cluster, holder, "moves");

    visitor_see(mover, "Connected again");
    visitor_see(mover, "2. a2");
    visitor_do(mover, "a1\rc1\rc3\r", "Congratulations, Player 1");
    visitor_do(bystander, "3\r", "2. a3");
    assert_false(visitor_sees(bystander, "onnect"));
    visitor_leave(mover);
    visitor_leave(bystander);
    cluster_finish(cluster);
}

TEST(a_telnet_user_plays_on)
{
    tool_require("telnet");
    play_through_lost_reply(VISITOR_TELNET);
}

TEST(bgclient_plays_on)
{
    play_through_lost_reply(VISITOR_BGCLIENT);
}

TEST(bgengine_plays_on)
{
    struct cluster *cluster = start_two();
    struct server *node = cluster->nodes[1];
    struct bout bout = {.server = node, .ada = peer_login(node->port, "ada")};
    bout_create(&bout, "'game':'chess'");
    bout_run_scripted(&bout, WORDS("--uci", "--room", bout.room),
                      WORDS("say:bestmove e7e5", "say:bestmove b8c6"));
    peer_await(bout.ada, "{'type':'state'}");
    child_signal(bout.fish, SIGSTOP);
    bout_move(&bout, "e2 e4");
    PGconn *holder = hold(cluster, "moves");
    child_signal(bout.fish, SIGCONT);
    lose_next_reply(cluster, holder, "moves");

    bout_await_move(&bout, "e7 e5");
    bout_move(&bout, "g1 f3");
    bout_await_move(&bout, "b8 c6");
    assert_contains(child_errors(bout.fish), "changed hands");
    cluster->node_count--; /* the bout ends that node */
    bout_finish(&bout);
    cluster_finish(cluster);
}

/* The seek makes no record itself. A move that is held up keeps it in one batch with the pairing.
 */
TEST(a_seek_that_was_paired_is_not_served_again)
{
    struct cluster *cluster = start_two();
    const struct server *leader = cluster->nodes[0], *node = cluster->nodes[1];
    struct peer *ada = peer_login(node->port, "ada"), *bob = peer_login(leader->port, "bob");
    struct duel duel = duel_start(leader->port);
    PGconn *moves = hold(cluster, "moves"), *rooms = hold(cluster, "rooms");
    peer_send(duel.x, "{'type':'move','room':'%s','move':'b2'}", duel.room);
    await_commit_to(cluster, "moves");
    int64_t requests = scrape_value(leader, "bgserver_requests_total");
    peer_send(ada, "{'type':'seek','game':'chess'}");
    scrape_await(leader, "bgserver_requests_total", requests + 1);
    peer_send(bob, "{'type':'seek','game':'chess'}");
    scrape_await(leader, "bgserver_rooms", 2);
    PQfinish(moves);
    lose_next_reply(cluster, rooms, "rooms");

    peer_await_bye(ada, "shutdown");
    struct peer *back = peer_connect(node->port);
    assert_non_null(
        json_first(peer_ok(back, "{'type':'resume','token':'%s'}", ada->token), "rooms"));
    assert_message(peer_ok(back, "{'type':'seeks'}"), "{'seeks':[]}");
    struct peer *peers[] = {ada, bob, back, duel.x, duel.o};
    for (size_t i = 0; i < COUNT_OF(peers); i++)
        peer_close(peers[i]);
    cluster_finish(cluster);
}

TEST(a_telnet_user_is_told_when_their_own_node_stops)
{
    tool_require("telnet");
    struct cluster *cluster = start_two();
    struct visitor *ada = sit_down(cluster->nodes[1], VISITOR_TELNET, "ada");
    server_stop(cluster->nodes[1]);
    child_wait(ada->child);
    assert_contains(buf_text(&ada->child->output.received), "This server is shutting down");
    emulator_free(ada->screen);
    child_free(ada->child);
    free(ada);
    cluster_finish(cluster);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_telnet_user_plays_on),
        cmocka_unit_test(bgclient_plays_on),
        cmocka_unit_test(bgengine_plays_on),
        cmocka_unit_test(a_seek_that_was_paired_is_not_served_again),
        cmocka_unit_test(a_telnet_user_is_told_when_their_own_node_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
