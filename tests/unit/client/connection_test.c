/* A connection against a mock server. A wait that a test is about is short, and the rest long. */
#include "client/connection.h"

#include <sys/socket.h>

#include "base/alloc.h"
#include "client/dial.h"
#include "client/timeout.h"
#include "proto/wire.h"
#include "tests/support/mock.h"
#include "tests/support/test.h"

enum { SHORT_MS = 5, LONG_MS = 10 * PATIENCE_MS };

struct rig {
    struct mock mock;
    struct route route;
    struct event_base *base;
    struct connection *connection;
    struct stream server; /* the mock's end */
    struct buf heard;     /* a line for each call of a handler */
};

static void on_greeted(void *context)
{
    struct rig *rig = context;
    buf_add_text(&rig->heard, "greeted\n");
}

static void on_line(void *context, struct span line)
{
    struct rig *rig = context;
    buf_printf(&rig->heard, "%.*s\n", (int)line.len, line.data);
}

static void on_lost(void *context, const char *why, bool worth_retrying)
{
    struct rig *rig = context;
    buf_printf(&rig->heard, "%s: %s\nlost\n", worth_retrying ? "retry" : "give up", why);
    connection_free(rig->connection);
    rig->connection = NULL;
}

static struct addrinfo *resolve(const struct mock *mock)
{
    return dial_resolve(&(struct endpoint){"127.0.0.1", mock->port}, NULL);
}

static struct rig *rig_new(void)
{
    struct rig *rig = alloc_zeroed(1, sizeof *rig);
    rig->mock = mock_listen();
    rig->base = event_base_new();
    rig->route = (struct route){
        .server = {"mock", 1},
        .addresses = resolve(&rig->mock),
        .nudge_after_ms = LONG_MS,
        .hello_within_ms = LONG_MS,
        .ping_after_ms = LONG_MS,
        .answer_within_ms = LONG_MS,
    };
    return rig;
}

static void rig_free(struct rig *rig)
{
    connection_free(rig->connection);
    event_base_loop(rig->base, EVLOOP_NONBLOCK);
    event_base_free(rig->base);
    freeaddrinfo(rig->route.addresses);
    stream_close(&rig->server);
    mock_close(&rig->mock);
    buf_free(&rig->heard);
    free(rig);
}

static void run_for(struct rig *rig, int duration_ms)
{
    event_base_loopexit(rig->base, &(struct timeval){.tv_usec = duration_ms * 1000L});
    event_base_dispatch(rig->base);
    while (stream_read(&rig->server, 0))
        continue;
}

static void run_until(struct rig *rig, const struct buf *watched, const char *text)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    while (!strstr(buf_text(watched), text) && clock_ms() < deadline_ms)
        run_for(rig, 1);
    assert_contains(buf_text(watched), text);
}

static void connect_and_say(struct rig *rig, const char *text)
{
    static const struct connection_handlers handlers = {on_greeted, on_line, on_lost};
    rig->connection = connection_open(rig->base, &rig->route, &handlers, rig);
    rig->server.ended = true;
    while (rig->connection && !mock_has_caller(&rig->mock))
        run_for(rig, 1);
    rig->server = mock_accept(&rig->mock);
    stream_send(&rig->server, text);
}

TEST(each_address_is_tried_in_turn)
{
    struct rig *rig = rig_new();
    struct mock refusing = mock_refuse();
    struct addrinfo *good = rig->route.addresses, *bad = resolve(&refusing);
    bad->ai_next = good;
    rig->route.addresses = bad;
    connect_and_say(rig, MOCK_HELLO);
    run_until(rig, &rig->heard, "greeted");

    bad->ai_next = NULL;
    freeaddrinfo(good);
    mock_close(&refusing);
    rig_free(rig);
}

TEST(a_quiet_server_is_pinged_and_its_answers_go_no_further)
{
    struct rig *rig = rig_new();
    rig->route.ping_after_ms = SHORT_MS;
    connect_and_say(rig, MOCK_HELLO);
    for (int round = 0; round < 2; round++) {
        run_until(rig, &rig->server.received, "{\"type\":\"ping\",\"id\":\"bgclient-ping\"}\n");
        buf_clear(&rig->server.received);
        stream_send(&rig->server, "{\"id\":1}\n{\"type\":\"ok\",\"id\":\"bgclient-ping\"}\r\n\n");
    }
    stream_send(&rig->server, "end\n");
    run_until(rig, &rig->heard, "end");
    assert_string_equal(rig->heard.data, "greeted\n{\"id\":1}\n{\"id\":1}\nend\n");
    rig_free(rig);
}

TEST(a_server_that_does_not_answer_is_lost_but_not_while_we_are_paused)
{
    struct rig *rig = rig_new();
    connect_and_say(rig, MOCK_HELLO);
    run_until(rig, &rig->heard, "greeted");
    rig->route.ping_after_ms = rig->route.answer_within_ms = SHORT_MS;
    connection_pause(rig->connection, true);
    stream_send(&rig->server, "held\n");
    run_for(rig, 10 * SHORT_MS);
    assert_string_equal(rig->heard.data, "greeted\n");

    connection_pause(rig->connection, false);
    run_until(rig, &rig->heard, "held\nretry: mock:1 has stopped answering.");
    rig_free(rig);
}

TEST(a_peer_that_never_says_hello_is_prompted_and_then_left)
{
    struct rig *rig = rig_new();
    rig->route.nudge_after_ms = rig->route.hello_within_ms = SHORT_MS;
    connect_and_say(rig, "");
    run_until(rig, &rig->heard, "never said hello. Is it a bgserver? If that is its TLS port");
    rig_free(rig);
}

TEST(what_comes_in_place_of_a_hello_is_explained)
{
    static const char *const cases[][2] = {
        {"SSH-2.0-mock\r\n", "give up: mock:1 is not a bgserver: it said \"SSH-2.0-mock\"."},
        {"login: \x1b[2J", "give up: mock:1 is not a bgserver: it said \"login: ?[2J\"."},
        {"{\"type\":\"hello\"}\n", "give up: mock:1 is not a bgserver"},
        {"{\"type\":\"hello\",\"protocol\":2}\n", "give up: mock:1 speaks protocol 2"},
        {"\x15\x03\x03", "give up: mock:1 speaks TLS. Add --tls."},
        {"{\"type\":\"bye\",\"code\":\"banned\",\"message\":\"No.\"}\n", "give up: mock:1 turned"},
        {"{\"type\":\"bye\",\"code\":\"too_many\",\"message\":\"Full\\u001b.\"}\n",
         "retry: mock:1 turned us away: Full?."},
        {"", "retry: mock:1 closed the connection without saying hello."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct rig *rig = rig_new();
        connect_and_say(rig, cases[i][0]);
        shutdown(rig->server.fd, SHUT_WR);
        run_until(rig, &rig->heard, "lost");
        assert_contains(rig->heard.data, cases[i][1]);
        assert_lacks(rig->heard.data, "greeted");
        rig_free(rig);
    }
}

TEST(a_line_is_bounded)
{
    enum { PIECE_BYTES = 4096 };
    char piece[PIECE_BYTES];
    memset(piece, 'x', sizeof piece);
    struct rig *rig = rig_new();
    connect_and_say(rig, MOCK_HELLO);
    for (size_t sent = 0; sent < MESSAGE_MAX_BYTES; sent += sizeof piece) {
        stream_send_bytes(&rig->server, piece, sizeof piece);
        run_for(rig, 0);
    }
    assert_lacks(buf_text(&rig->heard), "lost");
    stream_send(&rig->server, "x");
    run_until(rig, &rig->heard, "give up: mock:1 sent a line of over 524288 bytes");
    rig_free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_address_is_tried_in_turn),
        cmocka_unit_test(a_quiet_server_is_pinged_and_its_answers_go_no_further),
        cmocka_unit_test(a_server_that_does_not_answer_is_lost_but_not_while_we_are_paused),
        cmocka_unit_test(a_peer_that_never_says_hello_is_prompted_and_then_left),
        cmocka_unit_test(what_comes_in_place_of_a_hello_is_explained),
        cmocka_unit_test(a_line_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
