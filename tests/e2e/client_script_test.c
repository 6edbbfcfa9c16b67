/* bgclient driven by a script: from a pipe, a file or nothing. */
#include <signal.h>

#include "tests/support/bgclient.h"
#include "tests/support/mock.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

static const char *output_of(const struct child *child)
{
    return buf_text(&child->output.received);
}

static size_t count_in(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

TEST(a_script_plays_a_round_in_plain_text_and_can_be_repeated)
{
    struct server *server = server_start(NULL);
    for (int run = 0; run < 2; run++) {
        struct child *client = bgclient_run(server->folder, WORDS("bgclient", server->address),
                                            "ada\n" BGCLIENT_ROUND, 0);
        assert_contains(output_of(client), BGCLIENT_ROUND_WON);
        assert_null(strpbrk(output_of(client), "\x1b\r\a"));
        assert_string_equal(child_errors(client), "");
        child_free(client);
    }
    server_finish(server);
}

TEST(input_may_be_a_file_with_crlf_and_no_last_newline)
{
    struct server *server = server_start(NULL);
    struct child *client =
        bgclient_shell(server,
                       "printf 'ada\\r\\n1\\r\\n\\r\\n1\\r\\n4\\r\\n2\\r\\n5\\r\\n3' >$2/in;"
                       "$BUILD/bgclient $1 <$2/in >$2/out && cat $2/out",
                       0);
    assert_contains(output_of(client), BGCLIENT_ROUND_WON);
    child_free(client);
    server_finish(server);
}

TEST(with_no_input_it_greets_and_exits)
{
    static const char *const commands[] = {"$BUILD/bgclient $1 </dev/null",
                                           "$BUILD/bgclient $1 <&-"};
    struct server *server = server_start(NULL);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct child *client = bgclient_shell(server, commands[i], 0);
        assert_contains(output_of(client), "Welcome");
        child_free(client);
    }
    server_finish(server);
}

TEST(a_slow_reader_loses_nothing_and_one_that_leaves_ends_it)
{
    struct server *server = server_start(NULL);
    struct child *client = bgclient_shell(
        server,
        "{ yes help | head -n 500; echo; printf '" BGCLIENT_ROUND "'; } >$2/in;"
        "$BUILD/bgclient $1 --name ada <$2/in | while read -r line; do echo \"$line\"; done",
        0);
    assert_true(client->output.received.len > 128 * 1024);
    assert_int_equal(count_in(output_of(client), ": help\n"), 500);
    assert_contains(output_of(client), BGCLIENT_ROUND_WON);
    child_free(client);

    child_free(bgclient_shell(server, "yes help | $BUILD/bgclient $1 --name bob | head -n 1", 0));
    bgclient_expect_complaint(
        bgclient_start((struct bgclient_options){
            .folder = server->folder,
            .argv = WORDS("sh", "-c", "$BUILD/bgclient $0 >/dev/full", server->address)}),
        "No space left");
    server_finish(server);
}

TEST(a_named_script_goes_on_where_the_last_one_stopped)
{
    struct server *server = server_start(NULL);
    const char *const *argv = WORDS("bgclient", server->address, "--name", "ada");
    child_free(bgclient_run(server->folder, argv, "1\n\n1\n4\n2\n", 0));
    struct child *client = bgclient_run(server->folder, argv, "5\n3\n", 0);
    assert_contains(output_of(client), BGCLIENT_ROUND_WON);
    child_free(client);
    server_finish(server);
}

TEST(a_script_rides_out_a_crash_and_a_shutdown)
{
    struct server *server = server_start(NULL);
    struct child *client = bgclient_start((struct bgclient_options){
        .folder = server->folder, .argv = WORDS("bgclient", server->address)});
    child_send(client, "ada\n1\n\n1\n");
    child_await(client, "Player O");
    server_kill(server);
    child_await(client, BGCLIENT_RECONNECTING);
    child_send(client, "4\n");
    server_launch(server, NULL);
    child_await(client, "Player X");

    server_stop(server);
    child_await(client, BGCLIENT_RECONNECTING);
    child_send(client, "2\n5\n3\n");
    child_end_input(client);
    server_launch(server, NULL);
    child_await(client, BGCLIENT_ROUND_WON);
    child_expect_exit(client, 0);
    child_free(client);
    server_finish(server);
}

static struct child *start_on_mock(const struct mock *mock)
{
    return bgclient_start((struct bgclient_options){
        .folder = "/dev/null", .argv = WORDS("bgclient", mock->address, "--name", "ada")});
}

static struct stream greet_and_dismiss(const struct mock *mock, const char *code)
{
    struct stream server = mock_accept(mock);
    struct buf bye = {0};
    buf_printf(&bye, "{\"type\":\"bye\",\"code\":\"%s\",\"message\":\"Off \\u001b[2Jyou go.\"}\n",
               code);
    stream_send(&server, MOCK_HELLO);
    stream_await(&server, "\"login\"");
    stream_send(&server, bye.data);
    buf_free(&bye);
    return server;
}

TEST(it_reconnects_after_each_bye_but_the_final_ones)
{
    static const char *const passing[] = {"shutdown", "too_slow", "too_many", "login_timeout"};
    static const char *const final[] = {"replaced", "kicked", "banned", "too_long"};
    struct mock mock = mock_listen();
    for (size_t i = 0; i < COUNT_OF(final); i++) {
        struct child *client = start_on_mock(&mock);
        struct stream server = greet_and_dismiss(&mock, passing[i]);
        stream_close(&server);
        server = greet_and_dismiss(&mock, final[i]);
        stream_close(&server);
        child_expect_exit(client, 1);
        assert_contains(output_of(client), "you go.");
        assert_lacks(output_of(client), "\x1b");
        assert_false(mock_has_caller(&mock));
        child_free(client);
    }
    mock_close(&mock);
}

TEST(a_script_that_is_cut_off_unanswered_fails)
{
    struct mock mock = mock_listen();
    struct child *client = start_on_mock(&mock);
    child_end_input(client);
    struct stream server = greet_and_dismiss(&mock, "shutdown");
    stream_close(&server);
    bgclient_expect_complaint(client, "while the connection was lost");
    mock_close(&mock);
}

TEST(a_refusal_and_a_stranger_are_explained)
{
    struct mock mock = mock_refuse();
    bgclient_expect_complaint(start_on_mock(&mock), "refused the connection. Is bgserver running");
    mock_close(&mock);

    mock = mock_listen();
    struct child *client = start_on_mock(&mock);
    struct stream web_server = mock_accept(&mock);
    stream_await(&web_server, "\n");
    stream_send(&web_server, "HTTP/1.1 400 Bad Request\r\n\r\n");
    bgclient_expect_complaint(client, "is not a bgserver: it said \"HTTP/1.1 400 Bad Request\"");
    stream_close(&web_server);
    mock_close(&mock);
}

TEST(an_ipv6_address_and_a_name_reach_the_server)
{
    static const char *const hosts[][2] = {{"127.0.0.1:0", "localhost"}, {"[::1]:0", "[::1]"}};
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        struct server *home = server_new();
        struct child *server = child_start((struct child_options){
            .argv = WORDS("bgserver", "--listen", hosts[i][0], "--data", home->data)});
        stream_read(&server->output, clock_ms() + PATIENCE_MS);
        bool listens = !server->output.ended;
        if (listens) {
            struct buf address = {0};
            child_await(server, "listening on ");
            long port = strtol(strrchr(child_await(server, "\n"), ':') + 1, NULL, 10);
            buf_printf(&address, "%s:%ld", hosts[i][1], port);
            child_free(bgclient_run(home->folder, WORDS("bgclient", address.data), "ada\n", 0));
            buf_free(&address);
        }
        child_free(server);
        server_finish(home);
        if (!listens && i > 0)
            skip_test("this machine has no IPv6.");
        assert_true(listens);
    }
}

TEST(help_version_and_mistakes_need_no_server)
{
    struct child *client = bgclient_run("/dev/null", WORDS("bgclient", "--version"), "", 0);
    assert_string_equal(output_of(client), "bgclient " BGSERVER_VERSION "\n");
    child_free(client);
    client = bgclient_run("/dev/null", WORDS("bgclient", "--colour"), "", 2);
    assert_contains(child_errors(client), "no flag --colour. See bgclient --help.");
    child_free(client);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_plays_a_round_in_plain_text_and_can_be_repeated),
        cmocka_unit_test(input_may_be_a_file_with_crlf_and_no_last_newline),
        cmocka_unit_test(with_no_input_it_greets_and_exits),
        cmocka_unit_test(a_slow_reader_loses_nothing_and_one_that_leaves_ends_it),
        cmocka_unit_test(a_named_script_goes_on_where_the_last_one_stopped),
        cmocka_unit_test(a_script_rides_out_a_crash_and_a_shutdown),
        cmocka_unit_test(it_reconnects_after_each_bye_but_the_final_ones),
        cmocka_unit_test(a_script_that_is_cut_off_unanswered_fails),
        cmocka_unit_test(a_refusal_and_a_stranger_are_explained),
        cmocka_unit_test(an_ipv6_address_and_a_name_reach_the_server),
        cmocka_unit_test(help_version_and_mistakes_need_no_server),
    };
    setenv("BUILD", "build", 0);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
