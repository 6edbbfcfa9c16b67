/* The protocol over WebSocket. */
#include "net/transport/limits.h"
#include "tests/support/authority.h"
#include "tests/support/duel.h"
#include "tests/support/frames.h"
#include "tests/support/scrape.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"
#include "tests/support/web.h"
#include <sys/socket.h>

#define PING "{\"type\":\"ping\",\"id\":7}"

static struct peer *greeted(const struct server *server)
{
    struct peer *peer = web_connect(server->web_port, NULL, "");
    assert_message(peer_next(peer), "{'type':'hello'}");
    return peer;
}

TEST(a_websocket_plays_a_round_against_plain_tcp_and_is_told_of_a_shutdown)
{
    struct server *server = server_start(WORDS(WITH_WEB));
    struct duel duel = {.x = greeted(server), .o = peer_login(server->port, "otto")};
    peer_ok(duel.x, "{'type':'login','name':'xena'}");
    duel.room =
        json_get_string(peer_ok(duel.x, "{'type':'create','game':'tictactoe'}"), "room", "");
    peer_ok(duel.o, "{'type':'join','room':'%s'}", duel.room);
    duel_finish(&duel);

    struct peer *late = greeted(server);
    server_stop(server);
    peer_await(late, "{'type':'bye','code':'shutdown'}");
    web_await_close(late, 1000);
    peer_close(late);
    server_finish(server);
}

static void expect_status(const struct server *server, const char *headers, const char *status)
{
    struct stream stream = stream_connect(server->web_port, NULL);
    assert_contains(web_get(&stream, "/ws", headers), status);
    stream_close(&stream);
}

TEST(only_a_program_or_the_sites_own_page_may_upgrade)
{
    struct server *server = server_start(WORDS(WITH_WEB));
    expect_status(server, WEB_UPGRADE, " 101 ");
    expect_status(server, WEB_UPGRADE "Origin: http://games.example\r\n", " 101 ");
    expect_status(server, WEB_UPGRADE "Origin: http://other.example\r\n", " 403 ");
    expect_status(server, WEB_UPGRADE "Origin: null\r\n", " 403 ");
    expect_status(server,
                  "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 8\r\n",
                  "Sec-WebSocket-Version: 13\r\n");
    expect_status(server, "Sec-WebSocket-Key: short\r\n" WEB_UPGRADE, " 400 ");
    server_finish(server);
}

TEST(a_message_is_one_request_however_it_is_cut_or_laid_out)
{
    struct server *server = server_start(WORDS(WITH_WEB));
    struct peer *peer = greeted(server);
    web_send_frame(peer, FRAMES_LAST | FRAMES_TEXT, "");
    web_send_frame(peer, FRAMES_TEXT, "{\r\n \"type\": \"ping\",\n \"id\": \"\xc3");
    web_send_frame(peer, FRAMES_LAST | FRAMES_PING, "there?");
    web_send_frame(peer, FRAMES_LAST | FRAMES_MORE, "\xa9\"\n}\n");
    assert_message(peer_next(peer), "{'type':'pong','text':'there?'}");
    assert_message(peer_reply(peer), "{'type':'ok','id':'\xc3\xa9'}");

    const char *const wrong[] = {"ada", PING "\n" PING, "{\"type\":\"ping\",\"id\":\"a\nb\"}"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        web_send_frame(peer, FRAMES_LAST | FRAMES_TEXT, wrong[i]);
        assert_message(peer_reply(peer), "{'type':'error','code':'bad_json'}");
    }
    peer_close(peer);
    server_finish(server);
}

TEST(a_long_pipeline_loses_nothing_and_a_long_message_is_refused)
{
    enum { REQUESTS = 300 };
    struct server *server = server_start(WORDS(WITH_WEB));
    struct peer *peer = greeted(server);
    struct buf text = {0};
    for (int id = 0; id < REQUESTS; id++)
        buf_printf(&text, "{\"type\":\"games\",\"id\":%d}\n", id);
    buf_printf(&text, "%*s\n%*s\n", REQUEST_MAX_BYTES, PING, REQUEST_MAX_BYTES + 1, PING);
    stream_send(&peer->stream, text.data);
    for (int id = 0; id < REQUESTS; id++)
        assert_message(peer_reply(peer), "{'type':'ok','id':%d}", id);
    assert_message(peer_reply(peer), "{'type':'ok','id':7}");
    peer_await(peer, "{'type':'bye','code':'too_long'}");
    web_await_close(peer, 1000);
    buf_free(&text);
    peer_close(peer);
    server_finish(server);
}

static void expect_closed_by(const struct server *server, struct span frame, int status)
{
    struct peer *peer = greeted(server);
    stream_send_bytes(&peer->stream, frame.data, frame.len);
    web_await_close(peer, status);
    peer_close(peer);
}

#define BYTES(literal) ((struct span){literal, sizeof(literal) - 1})
#define NO_MASK "\0\0\0\0"

TEST(a_close_is_answered_and_a_bad_frame_gets_its_status)
{
    struct server *server = server_start(WORDS(WITH_WEB, WITH_METRICS));
    expect_closed_by(server, BYTES("\x88\x82" NO_MASK "\x03\xe9"), 1001);
    expect_closed_by(server, BYTES("\x81\x02{}"), 1002);
    expect_closed_by(server, BYTES("\x82\x82" NO_MASK "{}"), 1003);
    expect_closed_by(server, BYTES("\x81\x81" NO_MASK "\xff"), 1007);
    expect_closed_by(server, BYTES("\x81\xff\0\0\0\x01\0\0\0\0" NO_MASK "{"), 1009);
    scrape_await(server, "bgserver_sockets", 0);
    server_finish(server);
}

TEST(over_tls_what_is_sent_right_behind_the_upgrade_is_served)
{
    tool_require("openssl");
    struct server *server = server_new();
    struct credentials authority = authority_new(server->folder, "authority");
    struct credentials own = authority_issue(&authority, server->folder, "own", "IP:127.0.0.1");
    server_launch(server,
                  WORDS("--web-tls", "127.0.0.1:0", "--tls-cert", own.cert, "--tls-key", own.key));
    struct stream plain = stream_connect(server->web_tls_port, NULL);
    stream_send(&plain, "GET / HTTP/1.0\r\n\r\n");
    assert_lacks(stream_await_end(&plain), "HTTP");
    stream_close(&plain);

    struct buf text = {0};
    buf_printf(&text, "127.0.0.1:%d", server->web_tls_port);
    struct child *client = child_start((struct child_options){
        .argv = WORDS("openssl", "s_client", "-quiet", "-verify_return_error", "-CAfile",
                      authority.cert, "-connect", text.data)});
    buf_clear(&text);
    buf_add_text(&text, "GET /healthz HTTP/1.1\r\n\r\nGET /ws HTTP/1.1\r\n" WEB_UPGRADE "\r\n");
    frames_write_lines(&text, BYTES("{\"type\":\"games\"}\n"));
    stream_send_bytes(&client->input, text.data, text.len);
    child_await(client, "\r\n\r\nok\nHTTP/1.1 101 ");
    child_await(client, "\r\n\r\n");
    web_begin_frames(&client->output);
    child_await(client, "\"tls\":true}");
    client->input.framed = true;
    child_send(client, PING "\n");
    child_await(client, "{\"type\":\"ok\",\"id\":7}\n");
    child_free(client);
    buf_free(&text);
    server_finish(server);
}

/* One test, so that the waits pass together. */
TEST(a_quiet_websocket_is_pinged_and_a_request_or_header_that_dawdles_is_dropped)
{
    struct server *server = server_start(WORDS(WITH_WEB, "--proxy", "127.0.0.1"));
    struct peer *quiet = greeted(server);
    struct stream header = stream_connect(server->port, NULL);
    stream_send(&header, "PROXY TCP4 ");
    struct stream request = stream_connect(server->web_port, NULL);
    stream_send(&request, "GET / HTTP/1.1\r\nSlow: ");
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    while (!stream_read(&request, clock_ms() + SECOND_MS) && !request.ended) {
        assert_true(clock_ms() < deadline_ms);
        stream_send(&request, "z");
    }
    assert_string_equal(stream_await_end(&request), "");
    assert_contains(stream_await_end(&header), "PROXY header");
    peer_await(quiet, "{'type':'ping'}");
    peer_ok(quiet, "{'type':'ping'}");
    stream_close(&request);
    stream_close(&header);
    peer_close(quiet);
    server_finish(server);
}

TEST(one_that_pings_and_does_not_read_is_dropped_long_before_its_pongs_add_up)
{
    enum { PAYLOAD_BYTES = 125 };
    static const char payload[PAYLOAD_BYTES];
    struct server *server = server_start(WORDS(WITH_WEB, WITH_METRICS));
    struct peer *peer = greeted(server);
    struct buf ping = {0};
    frames_write(&ping, FRAMES_LAST | FRAMES_PING, (struct span){payload, sizeof payload});
    for (size_t sent = 0; sent < OUTPUT_MAX_BYTES; sent += ping.len)
        if (send(peer->stream.fd, ping.data, ping.len, MSG_NOSIGNAL) < 0)
            break;
    scrape_await(server, "bgserver_sockets", 0);
    buf_free(&ping);
    peer_close(peer);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_websocket_plays_a_round_against_plain_tcp_and_is_told_of_a_shutdown),
        cmocka_unit_test(only_a_program_or_the_sites_own_page_may_upgrade),
        cmocka_unit_test(a_message_is_one_request_however_it_is_cut_or_laid_out),
        cmocka_unit_test(a_long_pipeline_loses_nothing_and_a_long_message_is_refused),
        cmocka_unit_test(a_close_is_answered_and_a_bad_frame_gets_its_status),
        cmocka_unit_test(over_tls_what_is_sent_right_behind_the_upgrade_is_served),
        cmocka_unit_test(
            a_quiet_websocket_is_pinged_and_a_request_or_header_that_dawdles_is_dropped),
        cmocka_unit_test(one_that_pings_and_does_not_read_is_dropped_long_before_its_pongs_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
