/* What a node tells its operator. */
#include <poll.h>
#include <sys/resource.h>

#include "core/api/limits.h"
#include "net/transport/limits.h"
#include "tests/support/cluster.h"
#include "tests/support/duel.h"
#include "tests/support/test.h"

enum { ASK_EVERY_MS = 20 };

#define WRONG_SECRET "hunter2-wrong"
#define RIGHT_REDIS "BGSERVER_REDIS_PASSWORD=" CLUSTER_REDIS_PASSWORD

static void assert_no_secret(const struct cluster *cluster, const char *log)
{
    assert_lacks(log, WRONG_SECRET);
    assert_lacks(log, CLUSTER_REDIS_PASSWORD);
    assert_lacks(log, strstr(cluster->conninfo, "password=") + strlen("password="));
}

/* `more` goes at the end of the connection string, where it overrides the rest. */
static void assert_refusal(const struct cluster *cluster, const char *more, const char *redis,
                           const char *setting, const char *complaint)
{
    struct buf conninfo = {0};
    buf_printf(&conninfo, "%s %s", cluster->conninfo, more);
    struct child *node = child_start((struct child_options){
        .argv = WORDS("bgserver", "--listen", "127.0.0.1:0", "--log-level", "debug", "--postgres",
                      conninfo.data, "--redis", redis),
        .env = WORDS(setting)});
    child_expect_exit(node, 1);
    assert_string_equal(buf_text(&node->output.received), "");
    assert_contains(strstr(child_errors(node), "bgserver: "), complaint);
    assert_no_secret(cluster, child_errors(node));
    child_free(node);
    buf_free(&conninfo);
}

TEST(a_wrong_address_password_or_schema_is_named_and_no_secret_is)
{
    cluster_require();
    struct cluster *cluster = cluster_new();
    const char *redis = cluster->redis_address;
    assert_refusal(cluster, "password=" WRONG_SECRET, redis, RIGHT_REDIS,
                   "password authentication failed");
    assert_refusal(cluster, "dbname=absent", redis, RIGHT_REDIS, "\"absent\" does not exist");
    assert_refusal(cluster, WRONG_SECRET, redis, RIGHT_REDIS, "connection string");
    assert_refusal(cluster, "", redis, "BGSERVER_REDIS_PASSWORD=" WRONG_SECRET,
                   "refuses BGSERVER_REDIS_PASSWORD");
    assert_refusal(cluster, "", redis, "BGSERVER_REDIS_PASSWORD", "needs a password");

    server_stop(cluster_add_node(cluster));
    cluster_sql(cluster, "UPDATE bgserver.lease SET version = version + 1");
    assert_refusal(cluster, "", redis, RIGHT_REDIS, "written by a newer bgserver");
    cluster_sql(cluster, "UPDATE bgserver.lease SET version = version - 1");

    cluster_kill_redis(cluster);
    assert_refusal(cluster, "", redis, RIGHT_REDIS, "cannot use Redis at 127.0.0.1:");
    cluster_start_redis(cluster);
    cluster_postgres(cluster, "stop", NULL);
    assert_refusal(cluster, "", redis, RIGHT_REDIS, "Connection refused");
    cluster_finish(cluster);
}

static bool answers(const struct server *node, const char *status)
{
    struct buf page = scrape_page(node, "/healthz");
    bool found = strstr(buf_text(&page), status) != NULL;
    buf_free(&page);
    return found;
}

static void await_all(const struct cluster *cluster, const char *status, const char *event)
{
    int64_t end_ms = clock_ms() + PATIENCE_MS;
    for (size_t i = 0; i < cluster->node_count; i++) {
        struct server *node = cluster->nodes[i];
        for (; !answers(node, status); poll(NULL, 0, ASK_EVERY_MS))
            assert_true(clock_ms() < end_ms);
        assert_no_secret(cluster, child_await_error(node->child, event));
    }
}

TEST(an_outage_shows_in_the_log_the_health_and_the_metrics_and_passes_by_itself)
{
    cluster_require();
    struct cluster *cluster = cluster_new();
    struct server *first = cluster_add_node(cluster), *second = cluster_add_node(cluster);
    assert_ptr_equal(cluster_await_leader(cluster), first);
    await_all(cluster, " 200 ", "event=started");
    struct duel duel = duel_start(second->port);

    cluster_kill_redis(cluster);
    await_all(cluster, " 503 ", "event=redis_down");
    scrape_await(first, "bgserver_leader", 0);
    assert_int_equal(scrape_value(second, "bgserver_leader"), 0);
    cluster_start_redis(cluster);
    await_all(cluster, " 200 ", "event=redis_up");

    cluster_postgres(cluster, "stop", "immediate");
    await_all(cluster, " 503 ", "event=postgres_down");
    cluster_postgres(cluster, "start", NULL);
    await_all(cluster, " 200 ", "event=postgres_up");

    server_stop(first);
    assert_ptr_equal(cluster_await_leader(cluster), second);
    duel_finish(&duel);
    cluster_finish(cluster);
}

TEST(a_node_with_no_leader_lets_no_address_fill_it)
{
    static struct stream crowd[MAX_CONNECTIONS_BY_ADDRESS + MAX_CLOSING + 1];
    cluster_require();
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    struct cluster *cluster = cluster_new();
    struct server *node = cluster_add_node(cluster);
    cluster_kill_redis(cluster);
    scrape_await(node, "bgserver_leader", 0);
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        crowd[i] = stream_connect(node->port, "127.0.0.2");
    stream_await(&crowd[COUNT_OF(crowd) - 1], "too_many");
    struct stream other = stream_connect(node->port, "127.0.0.3");
    cluster_start_redis(cluster);
    stream_await(&other, "hello");
    stream_close(&other);
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        stream_close(&crowd[i]);
    cluster_finish(cluster);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_address_password_or_schema_is_named_and_no_secret_is),
        cmocka_unit_test(
            an_outage_shows_in_the_log_the_health_and_the_metrics_and_passes_by_itself),
        cmocka_unit_test(a_node_with_no_leader_lets_no_address_fill_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
