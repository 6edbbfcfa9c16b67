#include <stdio.h>

#include "tests/support/authority.h"
#include "tests/support/bgclient.h"
#include "tests/support/mock.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"

struct site {
    struct server *server;
    struct credentials authority, own;
    char by_name[sizeof "localhost:65535"], by_address[sizeof "127.0.0.1:65535"];
};

static void launch(struct site *site)
{
    server_launch(site->server, WORDS("--tls-listen", site->by_address, "--tls-cert",
                                      site->own.cert, "--tls-key", site->own.key));
    uint16_t port = (uint16_t)site->server->tls_port;
    snprintf(site->by_name, sizeof site->by_name, "localhost:%u", port);
    snprintf(site->by_address, sizeof site->by_address, "127.0.0.1:%u", port);
}

static struct site site_for(const char *hosts)
{
    tool_require("openssl");
    struct site site = {.server = server_new(), .by_address = "127.0.0.1:0"};
    site.authority = authority_new(site.server->folder, "authority");
    site.own = authority_issue(&site.authority, site.server->folder, "server", hosts);
    return site;
}

static struct child *start(const struct site *site, const char *const *argv)
{
    return bgclient_start((struct bgclient_options){.folder = site->server->folder, .argv = argv});
}

static struct child *start_trusting(const struct site *site, const char *address)
{
    return start(site, WORDS("bgclient", address, "--tls", "--ca", site->authority.cert));
}

static void finish_round(struct child *client, const char *input)
{
    child_send(client, input);
    child_end_input(client);
    child_await(client, BGCLIENT_ROUND_WON);
    child_expect_exit(client, 0);
    child_free(client);
}

TEST(a_certificate_is_good_for_its_name_only)
{
    struct site site = site_for("DNS:localhost");
    launch(&site);
    finish_round(start_trusting(&site, site.by_name), "ada\n" BGCLIENT_ROUND);
    bgclient_expect_complaint(start_trusting(&site, site.by_address), "IP address mismatch");
    server_finish(site.server);
}

TEST(a_certificate_is_good_for_its_address_only)
{
    struct site site = site_for("IP:127.0.0.1,DNS:example.org");
    launch(&site);
    finish_round(start_trusting(&site, site.by_address), "ada\n" BGCLIENT_ROUND);
    bgclient_expect_complaint(start_trusting(&site, site.by_name), "hostname mismatch");
    server_finish(site.server);
}

TEST(an_unknown_authority_is_refused)
{
    struct site site = site_for("IP:127.0.0.1");
    launch(&site);
    bgclient_expect_complaint(start(&site, WORDS("bgclient", site.by_address, "--tls")),
                              "give that with --ca FILE");
    site.authority = authority_new(site.server->folder, "stranger");
    bgclient_expect_complaint(start_trusting(&site, site.by_address), "cannot be trusted");

    snprintf(site.authority.cert, sizeof site.authority.cert, "%s", site.own.key);
    bgclient_expect_complaint(start_trusting(&site, site.by_address), "holds no certificate");
    remove(site.own.key);
    bgclient_expect_complaint(start_trusting(&site, site.by_address), "No such file");
    server_finish(site.server);
}

TEST(the_wrong_port_is_explained_either_way)
{
    struct site site = site_for("IP:127.0.0.1");
    launch(&site);
    bgclient_expect_complaint(start_trusting(&site, site.server->address), "does not speak TLS");
    bgclient_expect_complaint(start(&site, WORDS("bgclient", site.by_address)), "dd --tls.");
    server_finish(site.server);
}

TEST(it_never_falls_back_to_plain_text)
{
    struct site site = site_for("IP:127.0.0.1");
    struct mock mock = mock_listen();
    struct child *client = start(&site, WORDS("bgclient", mock.address, "--tls", "--name", "ada"));
    struct stream server = mock_accept(&mock);
    stream_send(&server, MOCK_HELLO);
    bgclient_expect_complaint(client, "does not speak TLS");
    stream_await_end(&server);
    assert_null(memmem(server.received.data, server.received.len, "\"type\"", strlen("\"type\"")));
    assert_false(mock_has_caller(&mock));
    stream_close(&server);
    mock_close(&mock);
    server_finish(site.server);
}

/* OpenSSL's own server, at the site's address, speaking only that version. */
static struct child *start_old_server(struct site *site, const char *version)
{
    struct child *old = child_start((struct child_options){
        .argv = WORDS("openssl", "s_server", "-accept", "127.0.0.1:0", version, "-cipher",
                      "DEFAULT@SECLEVEL=0", "-cert", site->own.cert, "-key", site->own.key)});
    child_await(old, "ACCEPT ");
    assert_int_equal(sscanf(child_await(old, "\n"), "%15s", site->by_address), 1);
    return old;
}

TEST(a_server_older_than_tls_1_2_is_refused)
{
    struct site site = site_for("IP:127.0.0.1");
    struct child *old = start_old_server(&site, "-tls1_1");
    bgclient_expect_complaint(start_trusting(&site, site.by_address), "TLS 1.2 or later");
    child_free(old);
    server_finish(site.server);
}

TEST(a_system_that_demands_tls_1_3_is_obeyed)
{
    struct site site = site_for("IP:127.0.0.1");
    struct child *old = start_old_server(&site, "-tls1_2");
    setenv("OPENSSL_CONF", authority_demand_tls_1_3(site.server->folder), 1);
    struct child *client = start_trusting(&site, site.by_address);
    unsetenv("OPENSSL_CONF");
    bgclient_expect_complaint(client, "cannot agree on TLS 1.3 or later");
    child_free(old);
    server_finish(site.server);
}

TEST(it_reconnects_over_tls_but_not_to_an_impostor)
{
    struct site site = site_for("IP:127.0.0.1");
    launch(&site);
    struct child *client = start_trusting(&site, site.by_address);
    child_send(client, "ada\n1\n\n1\n");
    child_await(client, "Player O");
    server_stop(site.server);
    child_await(client, BGCLIENT_RECONNECTING);
    launch(&site);
    child_send(client, "4\n2\n5\n3\n");
    child_await(client, BGCLIENT_ROUND_WON);

    struct credentials stranger = authority_new(site.server->folder, "stranger");
    site.own = authority_issue(&stranger, site.server->folder, "impostor", "IP:127.0.0.1");
    server_kill(site.server);
    launch(&site);
    bgclient_expect_complaint(client, "cannot be trusted");
    server_finish(site.server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_certificate_is_good_for_its_name_only),
        cmocka_unit_test(a_certificate_is_good_for_its_address_only),
        cmocka_unit_test(an_unknown_authority_is_refused),
        cmocka_unit_test(the_wrong_port_is_explained_either_way),
        cmocka_unit_test(it_never_falls_back_to_plain_text),
        cmocka_unit_test(a_server_older_than_tls_1_2_is_refused),
        cmocka_unit_test(a_system_that_demands_tls_1_3_is_obeyed),
        cmocka_unit_test(it_reconnects_over_tls_but_not_to_an_impostor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
