/* The server as its operator meets it: flags, start-up, metrics, logs, backup and stopping. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/duel.h"
#include "tests/support/scrape.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"

static void expect_failure(const char *const *argv, int status, const char *cause)
{
    struct child *child = child_start((struct child_options){.argv = argv});
    child_expect_exit(child, status);
    assert_contains(child_errors(child), cause);
    assert_string_equal(buf_text(&child->output.received), "");
    child_free(child);
}

static void expect_success(const char *const *argv, const char *output)
{
    struct child *child = child_start((struct child_options){.argv = argv});
    child_expect_exit(child, 0);
    assert_contains(buf_text(&child->output.received), output);
    child_free(child);
}

TEST(help_and_version_exit_at_once_and_a_wrong_flag_is_named)
{
    expect_success(WORDS("bgserver", "--help"), "--max-data SIZE");
    expect_success(WORDS("bgserver", "--version"), "bgserver " BGSERVER_VERSION "\n");
    expect_failure(WORDS("bgserver", "--lisen", "127.0.0.1:0"), 2, "no flag --lisen");
}

TEST(what_stops_it_from_starting_is_named)
{
    struct server *running = server_start(NULL), *other = server_new();
#define OTHER "bgserver", "--data", other->data, "--listen"
    expect_failure(WORDS(OTHER, running->address), 1, "Address already in use");
    expect_failure(WORDS(OTHER, "127.0.0.1:0", "--metrics", running->address), 1, running->address);
    expect_failure(WORDS(OTHER, "127.0.0.1:0", "--operator", "nobody"), 1, "no such account");
    expect_failure(WORDS(OTHER, "127.0.0.1:0", "--tls-listen", "127.0.0.1:0", "--tls-cert",
                         "absent.pem", "--tls-key", "absent.key"),
                   1, "absent.pem: No such file");
    expect_failure(WORDS(OTHER, "127.0.0.1:0", "--data", running->data), 1, running->data);
#undef OTHER
    server_finish(other);
    server_finish(running);
}

TEST(it_prints_commands_to_paste)
{
    struct server *server = server_start(NULL);
    char commands[100];
    snprintf(commands, sizeof commands, "  bgclient %s\n  telnet 127.0.0.1 %d\n", server->address,
             server->port);
    child_await(server->child, commands);
    server_finish(server);
}

TEST(the_metrics_count_what_happened)
{
    struct server *server = server_start(WORDS(WITH_METRICS));
    struct duel duel = duel_start(server->port);
    peer_refused(duel.o, "not_your_turn", "{'type':'move','room':'%s','move':'a1'}", duel.room);
    assert_int_equal(scrape_value(server, "bgserver_connections"), 2);
    assert_int_equal(scrape_value(server, "bgserver_rooms"), 1);
    duel_finish(&duel);
    assert_int_equal(scrape_value(server, "bgserver_moves_total"), 5);
    assert_int_equal(scrape_value(server, "bgserver_refusals_total{code=\"not_your_turn\"}"), 1);
    assert_in_range(scrape_value(server, "bgserver_commit_seconds_count"), 5, 20);
    server_finish(server);
}

TEST(promtool_accepts_the_metrics)
{
    tool_require("promtool");
    struct server *server = server_start(WORDS(WITH_METRICS));
    struct duel duel = duel_start(server->port);
    peer_refused(duel.x, "unknown_type", "{'type':'dance'}");
    duel_finish(&duel);
    struct buf page = scrape_page(server, "/metrics");
    struct child *promtool =
        child_start((struct child_options){.argv = WORDS("promtool", "check", "metrics")});
    child_send(promtool, strchr(page.data, '#'));
    child_end_input(promtool);
    child_expect_exit(promtool, 0);
    child_free(promtool);
    buf_free(&page);
    server_finish(server);
}

TEST(healthz_answers_and_other_pages_do_not)
{
    struct server *server = server_start(WORDS(WITH_METRICS));
    struct buf health = scrape_page(server, "/healthz"), other = scrape_page(server, "/");
    assert_contains(health.data, " 200 OK\r\n");
    assert_contains(other.data, " 404 ");
    buf_free(&health);
    buf_free(&other);
    server_finish(server);
}

TEST(a_signal_tells_everyone_and_stops_searches_and_slow_readers)
{
    static const int signals[] = {SIGTERM, SIGINT};
    struct server *server = server_new();
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        server_launch(server, WORDS(WITH_METRICS));
        struct peer *silent = peer_connect(server->port), *deaf = peer_connect(server->port);
        struct peer *thinker = peer_login(server->port, "ada");
        for (int request = 0; signals[i] == SIGINT && request < 300; request++)
            peer_send(deaf, "{'type':'games'}");
        peer_send(thinker, "{'type':'analyse','game':'chess','moves':[],'ms':5000}");
        scrape_await(server, "bgserver_jobs", 1);
        child_signal(server->child, signals[i]);
        peer_await_bye(silent, "shutdown");
        peer_await_bye(thinker, "shutdown");
        child_expect_exit(server->child, 0);
        peer_close(silent);
        peer_close(deaf);
        peer_close(thinker);
    }
    server_finish(server);
}

TEST(a_failed_commit_acknowledges_nothing_and_the_round_goes_on_later)
{
    enum { ROOM_FOR_THE_LOG = 2048 }; /* which is a file too */
    struct server *server = server_start(NULL);
    struct duel duel = duel_start(server->port);
    peer_await(duel.o, "{'type':'state','move_count':0}");
    struct rlimit small = {ROOM_FOR_THE_LOG, ROOM_FOR_THE_LOG};
    assert_int_equal(prlimit(server->child->pid, RLIMIT_FSIZE, &small, NULL), 0);

    peer_send(duel.x, "{'type':'move','room':'%s','move':'b2','id':'doomed'}", duel.room);
    peer_await_bye(duel.x, "shutdown");
    peer_await_bye(duel.o, "shutdown");
    assert_lacks(duel.x->stream.received.data, "doomed");
    assert_lacks(duel.o->stream.received.data, "\"last\"");
    child_expect_exit(server->child, 1);
    assert_contains(child_errors(server->child), "level=error event=commit_failed why=");

    server_launch(server, NULL);
    struct peer *again = peer_connect(server->port);
    peer_ok(again, "{'type':'resume','token':'%s'}", duel.x->token);
    peer_await(again, "{'type':'state','status':'playing','move_count':0}");
    peer_close(again);
    peer_close(duel.x);
    peer_close(duel.o);
    server_finish(server);
}

static void log_to_a_full_pipe(void)
{
    int ends[2];
    if (pipe2(ends, O_NONBLOCK) != 0)
        abort();
    while (write(ends[1], "full", 4) > 0)
        continue;
    fcntl(ends[1], F_SETFL, 0);
    dup2(ends[1], STDERR_FILENO);
}

TEST(a_log_that_nobody_reads_holds_up_nothing)
{
    struct server *server = server_new();
    server->prepare = log_to_a_full_pipe;
    server_launch(server, WORDS(WITH_METRICS, "--log-level", "debug"));
    struct duel duel = duel_start(server->port);
    duel_finish(&duel);
    assert_true(scrape_value(server, "bgserver_dropped_log_lines_total") > 0);
    server_finish(server);
}

TEST(an_account_can_be_made_operator_and_no_secret_is_logged)
{
    struct server *server = server_start(WORDS("--log-level", "debug"));
    struct peer *ada = peer_login(server->port, "ada");
    peer_ok(ada, "{'type':'register','password':'open sesame'}");
    peer_refused(ada, "forbidden", "{'type':'announce','text':'hello'}");
    server_stop(server);
    assert_contains(child_errors(server->child), "level=debug");
    assert_lacks(child_errors(server->child), "sesame");
    assert_lacks(child_errors(server->child), ada->token);
    peer_close(ada);

    server_launch(server, WORDS("--operator", "ADA", "--log-level", "error"));
    ada = peer_connect(server->port);
    peer_ok(ada, "{'type':'login','name':'ada','password':'open sesame'}");
    peer_ok(ada, "{'type':'announce','text':'hello'}");
    assert_string_equal(child_errors(server->child), "");
    peer_close(ada);
    server_finish(server);
}

TEST(a_backup_of_a_running_server_restores_its_rounds)
{
    struct server *server = server_start(NULL), *restored = server_new();
    struct duel duel = duel_start(server->port);
    peer_ok(duel.x, "{'type':'move','room':'%s','move':'b2'}", duel.room);
    char file[2 * SERVER_PATH_BYTES];
    snprintf(file, sizeof file, "%s/bgserver.db", restored->data);
    assert_int_equal(mkdir(restored->data, 0700), 0);
    expect_success(WORDS("bgserver", "--data", server->data, "--backup", file), "");

    server_launch(restored, NULL);
    struct peer *again = peer_connect(restored->port);
    peer_ok(again, "{'type':'resume','token':'%s'}", duel.o->token);
    peer_await(again, "{'type':'state','last':'b2'}");
    peer_close(again);
    peer_close(duel.x);
    peer_close(duel.o);
    server_finish(restored);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_exit_at_once_and_a_wrong_flag_is_named),
        cmocka_unit_test(what_stops_it_from_starting_is_named),
        cmocka_unit_test(it_prints_commands_to_paste),
        cmocka_unit_test(the_metrics_count_what_happened),
        cmocka_unit_test(promtool_accepts_the_metrics),
        cmocka_unit_test(healthz_answers_and_other_pages_do_not),
        cmocka_unit_test(a_signal_tells_everyone_and_stops_searches_and_slow_readers),
        cmocka_unit_test(a_failed_commit_acknowledges_nothing_and_the_round_goes_on_later),
        cmocka_unit_test(a_log_that_nobody_reads_holds_up_nothing),
        cmocka_unit_test(an_account_can_be_made_operator_and_no_secret_is_logged),
        cmocka_unit_test(a_backup_of_a_running_server_restores_its_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
