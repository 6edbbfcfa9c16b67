/* What `make cluster` runs, with the HAProxy configuration that we ship. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/support/cluster.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"
#include "tests/support/web.h"

enum { NODES = 3, GUESTS = 2 * NODES, LONGER_THAN_CHECKS_MS = 6000, LOOK_MS = 10 };

struct trial {
    struct child *script;
    int game_port, page_port;
    char folder[SERVER_PATH_BYTES];
    struct peer *guests[GUESTS]; /* at each node one by TCP, and one by WebSocket */
};

static void start(struct trial *trial)
{
    char game[sizeof "65535"], page[sizeof "65535"];
    trial->game_port = cluster_free_port();
    trial->page_port = cluster_free_port();
    snprintf(game, sizeof game, "%u", (uint16_t)trial->game_port);
    snprintf(page, sizeof page, "%u", (uint16_t)trial->page_port);
    /* The shell interrupts it when our end of its input closes, as it does on any failure. */
    trial->script = child_start((struct child_options){
        .argv = WORDS("sh", "-c",
                      "exec 3<&0; (packaging/cluster ${BUILD:-build} $0 $1 & cat <&3; kill $!) &",
                      game, page)});
    child_await(trial->script, "The logs are in ");
    const char *folder = child_await(trial->script, ". ");
    snprintf(trial->folder, sizeof trial->folder, "%.*s", (int)(strlen(folder) - strlen(". ")),
             folder);
}

static void signal_program(const struct trial *trial, const char *name, int number)
{
    char path[2 * SERVER_PATH_BYTES], pid[sizeof "2147483647\n"];
    snprintf(path, sizeof path, "%s/%s.pid", trial->folder, name);
    FILE *file = fopen(path, "r");
    if (!file || !fgets(pid, sizeof pid, file))
        stop_test("cannot read %s", path);
    fclose(file);
    assert_int_equal(kill((pid_t)strtol(pid, NULL, 10), number), 0);
}

/* Reads until that many connections have ended, or time is up. Returns how many have. */
static size_t await_cuts(struct trial *trial, size_t wanted, int64_t within_ms)
{
    size_t cut = 0;
    for (int64_t end_ms = clock_ms() + within_ms; cut < wanted && clock_ms() < end_ms;) {
        cut = 0;
        for (size_t i = 0; i < GUESTS; i++) {
            stream_read(&trial->guests[i]->stream, clock_ms() + LOOK_MS);
            cut += trial->guests[i]->stream.ended;
        }
    }
    return cut;
}

static void assert_page(const struct trial *trial, const char *path, const char *status)
{
    struct stream browser = stream_connect(trial->page_port, NULL);
    assert_contains(web_get(&browser, path, ""), status);
    stream_close(&browser);
}

TEST(a_frozen_node_loses_its_players_and_an_outage_cuts_nobody)
{
    cluster_require();
    tool_require("haproxy");
    struct trial trial = {0};
    start(&trial);
    for (size_t i = 0; i < GUESTS; i++) {
        trial.guests[i] =
            i < NODES ? peer_connect(trial.game_port) : web_connect(trial.page_port, NULL, "");
        peer_ok(trial.guests[i], "{'type':'login','name':'guest%zu'}", i);
    }

    signal_program(&trial, "redis", SIGSTOP);
    assert_int_equal(await_cuts(&trial, 1, LONGER_THAN_CHECKS_MS), 0);
    assert_page(&trial, "/healthz", " 503 ");
    signal_program(&trial, "redis", SIGCONT);
    for (size_t i = 0; i < GUESTS; i++)
        peer_ok(trial.guests[i], "{'type':'ping'}");

    signal_program(&trial, "node1", SIGSTOP);
    assert_int_equal(await_cuts(&trial, GUESTS / NODES, PATIENCE_MS), GUESTS / NODES);
    assert_page(&trial, "/", " 200 ");
    for (size_t i = 0; i < GUESTS; i++) {
        if (!trial.guests[i]->stream.ended)
            peer_ok(trial.guests[i], "{'type':'create','game':'tictactoe'}");
        peer_close(trial.guests[i]);
    }

    child_end_input(trial.script);
    stream_await_end(&trial.script->output);
    assert_int_equal(access(trial.folder, F_OK), -1);
    child_free(trial.script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frozen_node_loses_its_players_and_an_outage_cuts_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
