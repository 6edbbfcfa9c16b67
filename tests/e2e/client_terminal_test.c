/* bgclient on a pty: the modes that it picks, and the state in which it leaves the terminal. */
#include <signal.h>
#include <termios.h>

#include "tests/support/bgclient.h"
#include "tests/support/mock.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

#define CTRL_C "\x03"
#define CTRL_D "\x04"
#define CTRL_S "\x13"
#define CTRL_Z "\x1a"
#define ON_HOME_SCREEN "Tournaments"
#define BOX_DRAWING "\xe2\x94"

static struct child *start(const struct server *server, const char *flag, const char *setting)
{
    return bgclient_start((struct bgclient_options){
        .folder = server->folder,
        .argv = WORDS("bgclient", server->address, flag),
        .setting = setting,
        .on_pty = true,
    });
}

static struct child *start_at_home(const struct server *server, const char *setting)
{
    struct child *client = start(server, "--name=ada", setting);
    child_await(client, BGCLIENT_FULL_SCREEN);
    child_await(client, ON_HOME_SCREEN);
    return client;
}

static void expect_clean_exit(struct child *client, int status)
{
    child_expect_exit(client, status);
    assert_terminal_clean(client);
    child_free(client);
}

static tcflag_t local_modes(const struct child *child)
{
    struct termios settings;
    assert_int_equal(tcgetattr(child->output.fd, &settings), 0);
    return settings.c_lflag;
}

TEST(quitting_leaves_it_clean)
{
    static const char *const keys[] = {"quit\r", CTRL_C};
    struct server *server = server_start(NULL);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        struct child *client = start_at_home(server, NULL);
        assert_false(local_modes(client) & (ICANON | ECHO));
        child_send(client, keys[i]);
        expect_clean_exit(client, 0);
    }
    server_finish(server);
}

TEST(a_signal_leaves_it_clean)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGINT};
    struct server *server = server_start(NULL);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct child *client = start_at_home(server, NULL);
        child_signal(client, signals[i]);
        expect_clean_exit(client, 128 + signals[i]);
    }
    server_finish(server);
}

TEST(a_server_that_is_gone_is_shown_and_can_be_left)
{
    void (*const ends[])(struct server *) = {server_stop, server_kill};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        struct server *server = server_start(NULL);
        struct child *client = start_at_home(server, NULL);
        ends[i](server);
        child_await(client, BGCLIENT_RECONNECTING);
        child_send(client, CTRL_C);
        expect_clean_exit(client, 0);
        server_finish(server);
    }
}

static struct child *start_on_mock(const struct mock *mock, struct stream *server)
{
    struct child *client = bgclient_start((struct bgclient_options){
        .folder = "/dev/null",
        .argv = WORDS("bgclient", mock->address, "--name", "ada"),
        .on_pty = true,
    });
    *server = mock_accept(mock);
    stream_send(server, MOCK_HELLO);
    child_await(client, BGCLIENT_FULL_SCREEN);
    return client;
}

TEST(ctrl_c_does_not_wait_behind_a_request)
{
    struct mock mock = mock_listen();
    struct stream server;
    struct child *client = start_on_mock(&mock, &server);
    child_send(client, "who\rwho\r" CTRL_C);
    expect_clean_exit(client, 0);
    stream_close(&server);
    mock_close(&mock);
}

TEST(a_line_without_end_leaves_it_clean_with_the_reason_in_sight)
{
    struct mock mock = mock_listen();
    struct stream server;
    struct child *client = start_on_mock(&mock, &server);
    struct buf flood = {0};
    buf_printf(&flood, "%*s", MESSAGE_MAX_BYTES + 1, "\x1b]0;title\a");
    stream_send(&server, flood.data);
    child_await(client, "\x1b[?1049l");
    child_await(client, "which no bgserver does");
    assert_lacks(client->output.received.data, "]0;title");
    expect_clean_exit(client, 1);
    buf_free(&flood);
    stream_close(&server);
    mock_close(&mock);
}

TEST(a_terminal_that_takes_no_output_does_not_keep_it_from_ending)
{
    struct server *server = server_start(NULL);
    struct child *client = start(server, "--name=ada", "TERM=dumb");
    child_await(client, ON_HOME_SCREEN);
    struct peer *bob = peer_login(server->port, "bob");
    child_send(client, CTRL_S "say stuck\n");
    peer_await(bob, "{'type':'chat','text':'stuck'}");
    child_signal(client, SIGTERM);
    child_expect_exit(client, 128 + SIGTERM);
    child_free(client);
    peer_close(bob);
    server_finish(server);
}

/* Under a shell with job control, which prints bgclient's process id first. */
static struct child *start_as_job(const struct server *server, pid_t *pid)
{
    const char *script = "sh -c 'echo pid $$; exec $BUILD/bgclient $0 --name ada' $0;"
                         "while echo stopped; read -r command; do $command && break; done";
    struct child *shell = bgclient_start((struct bgclient_options){
        .folder = server->folder,
        .argv = WORDS("sh", "-mc", script, server->address),
        .on_pty = true,
    });
    child_await(shell, "pid ");
    *pid = (pid_t)strtol(child_await(shell, "\n"), NULL, 10);
    child_await(shell, ON_HOME_SCREEN);
    return shell;
}

static void bring_back(struct child *shell)
{
    child_await(shell, "stopped\r\n");
    assert_terminal_clean(shell);
    child_send(shell, "fg\n");
    child_await(shell, BGCLIENT_FULL_SCREEN);
    child_await(shell, ON_HOME_SCREEN);
    assert_false(local_modes(shell) & (ICANON | ECHO));
}

TEST(it_stops_clean_and_comes_back_whole)
{
    struct server *server = server_start(NULL);
    pid_t pid;
    struct child *shell = start_as_job(server, &pid);
    child_send(shell, CTRL_Z);
    bring_back(shell);
    assert_true(pid > 1);
    kill(pid, SIGTSTP);
    bring_back(shell);
    child_send(shell, "quit\r");
    expect_clean_exit(shell, 0);
    server_finish(server);
}

TEST(it_follows_the_window)
{
    struct server *server = server_start(NULL);
    struct child *client = start_at_home(server, NULL);
    child_resize(client, 30, 8);
    child_await(client, "\x1b[?1049l");
    child_resize(client, 120, 40);
    child_await(client, ON_HOME_SCREEN);
    child_send(client, CTRL_C);
    expect_clean_exit(client, 0);
    server_finish(server);
}

static bool has_color(const char *output)
{
    for (const char *at = output; (at = strstr(at, "\x1b[")) != NULL; at++) {
        size_t len = strspn(at + 2, "0123456789;");
        for (const char *digit = at + 2; at[2 + len] == 'm' && digit < at + 1 + len; digit++)
            if (digit[0] == '3' && digit[1] >= '0' && digit[1] <= '8')
                return true;
    }
    return false;
}

TEST(colour_and_box_drawing_follow_the_environment)
{
    static const struct {
        const char *setting;
        bool color, boxes;
    } cases[] = {{"NO_COLOR=", true, true}, {"NO_COLOR=1", false, true}, {"LC_ALL=C", true, false}};
    struct server *server = server_start(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct child *client = start_at_home(server, cases[i].setting);
        child_send(client, CTRL_C);
        const char *output = (stream_await_end(&client->output), client->output.received.data);
        assert_int_equal(has_color(output), cases[i].color);
        assert_int_equal(strstr(output, BOX_DRAWING) != NULL, cases[i].boxes);
        expect_clean_exit(client, 0);
    }
    server_finish(server);
}

TEST(the_line_flag_keeps_to_the_ordinary_screen)
{
    struct server *server = server_start(NULL);
    struct child *client = start(server, "--line", NULL);
    child_await(client, BGCLIENT_NAME_PROMPT);
    child_send(client, "ada\r" BGCLIENT_ROUND);
    child_await(client, BGCLIENT_ROUND_WON);
    assert_lacks(client->output.received.data, BGCLIENT_FULL_SCREEN);
    child_send(client, CTRL_C);
    expect_clean_exit(client, 0);
    server_finish(server);
}

TEST(a_dumb_terminal_gets_no_escape_code_and_does_not_echo_a_password)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_login(server->port, "ada");
    peer_ok(ada, "{'type':'register','password':'open sesame'}");
    struct child *client = start(server, "--name=ada", "TERM=dumb");
    child_await(client, "assword");
    assert_int_equal(local_modes(client) & (ICANON | ECHO), ICANON);
    child_send(client, "open sesame\n");
    child_await(client, ON_HOME_SCREEN);
    assert_true(local_modes(client) & ECHO);
    assert_lacks(client->output.received.data, "sesame");
    assert_lacks(client->output.received.data, "\x1b");
    child_send(client, CTRL_D);
    expect_clean_exit(client, 0);
    peer_close(ada);
    server_finish(server);
}

static struct child *log_in(const struct server *server, const char *name)
{
    struct child *client = start(server, "--line", NULL);
    child_await(client, BGCLIENT_NAME_PROMPT);
    child_send(client, name);
    child_await(client, ON_HOME_SCREEN);
    return client;
}

static void assert_speaks_as(struct child *client, struct peer *listener, const char *name)
{
    child_send(client, "tell eve hello\r");
    assert_message(peer_await(listener, "{'type':'chat'}"), "{'from':'%s'}", name);
}

TEST(two_clients_keep_their_own_players_through_restarts)
{
    static const char *const names[] = {"ada", "bob"};
    struct server *server = server_start(NULL);
    struct peer *eve = peer_login(server->port, "eve");
    struct child *clients[] = {log_in(server, "ada\r"), log_in(server, "bob\r")};
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        child_free(clients[i]);
        clients[i] = start(server, "--line", NULL);
        child_await(clients[i], ON_HOME_SCREEN);
        for (size_t each = 0; each < COUNT_OF(clients); each++)
            assert_speaks_as(clients[each], eve, names[each]);
    }
    for (size_t i = 0; i < COUNT_OF(clients); i++)
        child_free(clients[i]);
    peer_close(eve);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quitting_leaves_it_clean),
        cmocka_unit_test(a_signal_leaves_it_clean),
        cmocka_unit_test(a_server_that_is_gone_is_shown_and_can_be_left),
        cmocka_unit_test(ctrl_c_does_not_wait_behind_a_request),
        cmocka_unit_test(a_line_without_end_leaves_it_clean_with_the_reason_in_sight),
        cmocka_unit_test(a_terminal_that_takes_no_output_does_not_keep_it_from_ending),
        cmocka_unit_test(it_stops_clean_and_comes_back_whole),
        cmocka_unit_test(it_follows_the_window),
        cmocka_unit_test(colour_and_box_drawing_follow_the_environment),
        cmocka_unit_test(the_line_flag_keeps_to_the_ordinary_screen),
        cmocka_unit_test(a_dumb_terminal_gets_no_escape_code_and_does_not_echo_a_password),
        cmocka_unit_test(two_clients_keep_their_own_players_through_restarts),
    };
    setenv("BUILD", "build", 0);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
