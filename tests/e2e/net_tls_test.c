/* The TLS port, against OpenSSL's own client. */
#include <signal.h>
#include <stdio.h>

#include "core/api/limits.h"
#include "net/transport/limits.h"
#include "tests/support/authority.h"
#include "tests/support/duel.h"
#include "tests/support/scrape.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"

#define PING "{\"type\":\"ping\",\"id\":7}\n"
#define PONG "{\"type\":\"ok\",\"id\":7}"

struct secured {
    struct server *server;
    struct credentials authority, own;
};

static struct credentials issue(const struct credentials *authority, const struct server *server,
                                const char *name)
{
    return authority_issue(authority, server->folder, name, "IP:127.0.0.1");
}

/* `policy`, unless NULL, writes the openssl.cnf that the server takes for the system's. */
static struct secured start_under(const char *(*policy)(const char *folder))
{
    tool_require("openssl");
    struct secured tls = {.server = server_new()};
    tls.authority = authority_new(tls.server->folder, "first");
    tls.own = issue(&tls.authority, tls.server, "server");
    if (policy)
        setenv("OPENSSL_CONF", policy(tls.server->folder), 1);
    server_launch(tls.server,
                  WORDS("--tls-listen", "127.0.0.1:0", "--tls-cert", tls.own.cert, "--tls-key",
                        tls.own.key, "--trust", "127.0.0.1", WITH_METRICS));
    unsetenv("OPENSSL_CONF");
    return tls;
}

static struct secured start_secured(void)
{
    return start_under(NULL);
}

static struct child *dial(const struct secured *tls, const char *version)
{
    char address[sizeof tls->server->address];
    snprintf(address, sizeof address, "127.0.0.1:%u", (uint16_t)tls->server->tls_port);
    return child_start((struct child_options){
        .argv = WORDS("openssl", "s_client", "-quiet", "-verify_return_error", "-CAfile",
                      tls->authority.cert, "-cipher", "ALL:@SECLEVEL=0", version, "-connect",
                      address)});
}

static void expect_pong(struct child *client)
{
    child_send(client, PING);
    child_await(client, PONG);
}

static void expect_served(const struct secured *tls, const char *version)
{
    struct child *client = dial(tls, version);
    child_await(client, "\"hello\"");
    expect_pong(client);
    child_free(client);
}

static void expect_too_old(const struct secured *tls, const char *version)
{
    struct child *old = dial(tls, version);
    child_expect_exit(old, 1);
    assert_contains(child_errors(old), "alert protocol version");
    child_free(old);
}

TEST(it_speaks_tls_1_2_and_later_only)
{
    struct secured tls = start_secured();
    expect_served(&tls, "-tls1_2");
    expect_served(&tls, "-tls1_3");
    expect_too_old(&tls, "-tls1_1");

    struct stream plain = stream_connect(tls.server->tls_port, NULL);
    stream_send(&plain, PING);
    assert_lacks(stream_await_end(&plain), "hello");
    stream_close(&plain);
    scrape_await(tls.server, "bgserver_sockets", 0);
    server_finish(tls.server);
}

TEST(a_system_that_demands_tls_1_3_is_obeyed)
{
    struct secured tls = start_under(authority_demand_tls_1_3);
    expect_served(&tls, "-tls1_3");
    expect_too_old(&tls, "-tls1_2");
    server_finish(tls.server);
}

TEST(a_person_is_served_too)
{
    struct secured tls = start_secured();
    struct child *client = dial(&tls, "-tls1_3");
    child_send(client, "\n");
    child_await(client, "name");
    child_send(client, "ada\n");
    scrape_await(tls.server, "bgserver_players", 1);
    child_send(client, "quit\n");
    child_expect_exit(client, 0);
    child_free(client);
    server_finish(tls.server);
}

TEST(a_script_that_dies_while_its_lines_wait_is_noticed)
{
    struct secured tls = start_secured();
    struct child *client = dial(&tls, "-tls1_3");
    child_send(client, "ada\ncreate tictactoe\n\n");
    for (size_t sent = 0; sent < (size_t)4 * READ_BYTES_PER_TURN; sent += strlen("b2\n"))
        child_send(client, "b2\n");
    child_await(client, "to give up.");

    /* Dying with something unread makes its socket reset. */
    child_signal(client, SIGSTOP);
    struct peer *bob = peer_login(tls.server->port, "bob");
    peer_ok(bob, "{'type':'tell','name':'ada','text':'hello'}");
    peer_close(bob);
    scrape_await(tls.server, "bgserver_sockets", 1);
    child_free(client);
    scrape_await(tls.server, "bgserver_sockets", 0);
    server_finish(tls.server);
}

TEST(a_long_pipeline_loses_nothing_and_a_refusal_arrives)
{
    struct secured tls = start_secured();
    struct child *client = dial(&tls, "-tls1_3");
    struct buf text = {0};
    for (int id = 0; id < 1000; id++)
        buf_printf(&text, "{\"type\":\"games\",\"id\":%d}\n", id);
    buf_printf(&text, "{%*s", REQUEST_MAX_BYTES + 1, "");
    child_send(client, text.data);
    for (int id = 0; id < 1000; id++) {
        buf_clear(&text);
        buf_printf(&text, "{\"type\":\"ok\",\"id\":%d,", id);
        child_await(client, text.data);
    }
    child_await(client, "too_long");
    child_expect_exit(client, 0);
    child_free(client);
    buf_free(&text);
    server_finish(tls.server);
}

TEST(sighup_takes_a_new_certificate_and_keeps_the_old_one_over_a_bad_one)
{
    struct secured tls = start_secured();
    struct child *early = dial(&tls, "-tls1_3");
    expect_pong(early);

    tls.authority = authority_new(tls.server->folder, "second");
    issue(&tls.authority, tls.server, "server");
    child_signal(tls.server->child, SIGHUP);
    child_await_error(tls.server->child, "event=certificate_reloaded");
    expect_served(&tls, "-tls1_3");

    assert_int_equal(rename(issue(&tls.authority, tls.server, "other").key, tls.own.key), 0);
    child_signal(tls.server->child, SIGHUP);
    child_await_error(tls.server->child, "level=error event=certificate_kept");
    expect_served(&tls, "-tls1_3");

    expect_pong(early);
    server_stop(tls.server);
    child_await(early, "\"shutdown\"");
    child_expect_exit(early, 0);
    child_free(early);
    server_finish(tls.server);
}

TEST(a_handshake_that_never_comes_is_dropped_and_holds_up_nobody)
{
    struct secured tls = start_secured();
    struct stream silent = stream_connect(tls.server->tls_port, NULL);
    struct duel duel = duel_start(tls.server->port);
    duel_finish(&duel);
    assert_string_equal(stream_await_end(&silent), "");
    stream_close(&silent);
    server_finish(tls.server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_speaks_tls_1_2_and_later_only),
        cmocka_unit_test(a_system_that_demands_tls_1_3_is_obeyed),
        cmocka_unit_test(a_person_is_served_too),
        cmocka_unit_test(a_script_that_dies_while_its_lines_wait_is_noticed),
        cmocka_unit_test(a_long_pipeline_loses_nothing_and_a_refusal_arrives),
        cmocka_unit_test(sighup_takes_a_new_certificate_and_keeps_the_old_one_over_a_bad_one),
        cmocka_unit_test(a_handshake_that_never_comes_is_dropped_and_holds_up_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
