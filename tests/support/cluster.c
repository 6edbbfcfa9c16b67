#include "tests/support/cluster.h"

#include <arpa/inet.h>
#include <poll.h>
#include <sodium.h>
#include <stdio.h>
#include <unistd.h>

#include "base/alloc.h"
#include "tests/support/database.h"

enum { FIRST_PORT = 10000, PORTS = 10000, MAX_FLAGS = 24, ASK_EVERY_MS = 20 };

#define SCRATCH_POSTGRES "packaging/scratch-postgres"
#define FIND_REDIS "command -v redis-server || command -v valkey-server"

static bool succeeds(const char *script)
{
    struct child *shell = child_start((struct child_options){.argv = WORDS("sh", "-c", script)});
    int status = child_wait(shell);
    child_free(shell);
    return status == 0;
}

bool cluster_is_installed(void)
{
    return succeeds(FIND_REDIS) &&
           succeeds("command -v initdb || ls /usr/lib/postgresql/*/bin/initdb");
}

void cluster_require(void)
{
    if (!getenv("BG_TEST_CLUSTER"))
        skip_test("the cluster's tests start PostgreSQL and Redis, so `make test-all` runs them.");
    if (!cluster_is_installed())
        skip_test("the cluster's tests need PostgreSQL's server, and Redis or Valkey.");
}

int cluster_free_port(void)
{
    assert_true(sodium_init() >= 0);
    for (int tries = 0; tries < PORTS; tries++) {
        uint16_t port = (uint16_t)(FIRST_PORT + randombytes_uniform(PORTS));
        struct sockaddr_in address = {
            .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
        int fd = socket(AF_INET, SOCK_STREAM, 0);
        assert_true(fd >= 0);
        bool is_free = bind(fd, (struct sockaddr *)&address, sizeof address) == 0;
        close(fd);
        if (is_free)
            return port;
    }
    stop_test("no port is free");
}

void cluster_start_redis(struct cluster *cluster)
{
    cluster->redis = child_start((struct child_options){
        .argv = WORDS("sh", "-c",
                      "exec $(" FIND_REDIS ") --bind 127.0.0.1 --port ${0#*:} --save ''"
                      " --dir $1 --requirepass " CLUSTER_REDIS_PASSWORD,
                      cluster->redis_address, cluster->folder)});
    child_await(cluster->redis, "eady to accept");
}

void cluster_kill_redis(struct cluster *cluster)
{
    child_free(cluster->redis);
    cluster->redis = NULL;
}

struct child *cluster_begin_postgres(const struct cluster *cluster, const char *verb,
                                     const char *mode)
{
    return child_start(
        (struct child_options){.argv = WORDS(SCRATCH_POSTGRES, verb, cluster->folder, mode)});
}

void cluster_postgres(const struct cluster *cluster, const char *verb, const char *mode)
{
    struct child *script = cluster_begin_postgres(cluster, verb, mode);
    child_expect_exit(script, 0);
    child_free(script);
}

static void read_first_line(const struct cluster *cluster, const char *name,
                            char line[SERVER_PATH_BYTES])
{
    char path[2 * SERVER_PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s", cluster->folder, name);
    FILE *file = fopen(path, "r");
    if (!file || !fgets(line, SERVER_PATH_BYTES, file))
        stop_test("cannot read %s", path);
    fclose(file);
    line[strcspn(line, "\n")] = '\0';
}

pid_t cluster_postgres_pid(const struct cluster *cluster)
{
    char line[SERVER_PATH_BYTES];
    read_first_line(cluster, "data/postmaster.pid", line);
    return (pid_t)strtol(line, NULL, 10);
}

int64_t cluster_sql(const struct cluster *cluster, const char *script)
{
    return database_sql_at(cluster->conninfo, script);
}

/* It waits in the background for its input to end, so that it outlives a kill of this program. */
static struct child *start_janitor(const char *folder)
{
    static const char script[] = "exec 3<&0; (trap '' HUP TERM PIPE; cat <&3; " SCRATCH_POSTGRES
                                 " stop $0 immediate; rm -rf $0) &";
    return child_start((struct child_options){.argv = WORDS("sh", "-c", script, folder)});
}

/* /var/tmp is on a disk, and within reach of the user who runs root's PostgreSQL. */
struct cluster *cluster_new(void)
{
    struct cluster *cluster = alloc_zeroed(1, sizeof *cluster);
    snprintf(cluster->folder, sizeof cluster->folder, "/var/tmp/bgserver-test-XXXXXX");
    assert_non_null(mkdtemp(cluster->folder));
    cluster->janitor = start_janitor(cluster->folder);
    cluster_postgres(cluster, "start", NULL);
    read_first_line(cluster, "conninfo", cluster->conninfo);
    snprintf(cluster->redis_address, sizeof cluster->redis_address, "127.0.0.1:%u",
             (uint16_t)cluster_free_port());
    setenv("BGSERVER_REDIS_PASSWORD", CLUSTER_REDIS_PASSWORD, 1);
    cluster_start_redis(cluster);
    return cluster;
}

void cluster_finish(struct cluster *cluster)
{
    while (cluster->node_count > 0)
        server_finish(cluster->nodes[--cluster->node_count]);
    if (cluster->redis)
        cluster_kill_redis(cluster);
    child_end_input(cluster->janitor);
    stream_await_end(&cluster->janitor->output);
    child_free(cluster->janitor);
    free(cluster);
}

void cluster_launch(const struct cluster *cluster, struct server *node)
{
    const char *flags[MAX_FLAGS + 1] = {
        "--postgres", cluster->conninfo, "--redis",    cluster->redis_address,
        "--trust",    "127.0.0.1",       WITH_METRICS,
    };
    size_t count = 0;
    while (flags[count])
        count++;
    for (const char *const *flag = cluster->flags; flag && *flag; flag++) {
        assert_true(count < MAX_FLAGS);
        flags[count++] = *flag;
    }
    snprintf(node->address, sizeof node->address, "127.0.0.1:0");
    server_launch(node, flags);
}

struct server *cluster_add_node(struct cluster *cluster)
{
    assert_true(cluster->node_count < CLUSTER_MAX_NODES);
    struct server *node = cluster->nodes[cluster->node_count++] = server_new();
    cluster_launch(cluster, node);
    return node;
}

struct server *cluster_await_leader(const struct cluster *cluster)
{
    for (int64_t end_ms = clock_ms() + PATIENCE_MS; clock_ms() < end_ms;
         poll(NULL, 0, ASK_EVERY_MS)) {
        struct server *leader = NULL;
        size_t leaders = 0;
        for (size_t i = 0; i < cluster->node_count; i++) {
            struct server *node = cluster->nodes[i];
            if (node->child->pid > 0 && scrape_value(node, "bgserver_leader") == 1) {
                leader = node;
                leaders++;
            }
        }
        if (leaders == 1)
            return leader;
    }
    stop_test("there is not exactly one leader");
}
