/* Requests as people really write them, and input that is no request at all. */
#include <ctype.h>
#include <sys/socket.h>

#include "base/rng.h"
#include "base/text.h"
#include "tests/support/duel.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

static void send_filler(struct peer *peer, char byte, size_t count)
{
    struct buf filler = {0};
    while (filler.len < count)
        buf_add_char(&filler, byte);
    stream_send(&peer->stream, buf_text(&filler));
    buf_free(&filler);
}

static const char untidy[] = "\xef\xbb\xbf  {\"type\":\"ping\",\"id\":1} \r\n"
                             "\n\r\n  \t\n"
                             "\t{ \"type\" : \"ping\" , \"id\" : 2.0 }\n"
                             "{\"type\":\"ping\",\"id\":3}";

static void expect_three_replies_and_the_end(struct peer *peer)
{
    shutdown(peer->stream.fd, SHUT_WR);
    assert_message(peer_next(peer), "{'type':'hello','protocol':1}");
    for (int id = 1; id <= 3; id++)
        assert_message(peer_next(peer), "{'type':'ok','id':%d}", id);
    assert_null(peer_next(peer));
    assert_false(peer->stream.reset);
    peer_close(peer);
}

TEST(untidy_lines_are_answered_whole_or_a_byte_at_a_time)
{
    struct server *server = server_start(NULL);
    struct peer *peer = peer_connect_from(server->port, NULL);
    stream_send(&peer->stream, untidy);
    expect_three_replies_and_the_end(peer);

    /* Each round trip of another peer lets the server read the byte before it by itself. */
    struct peer *metronome = peer_connect(server->port);
    peer = peer_connect_from(server->port, NULL);
    for (const char *byte = untidy; *byte; byte++) {
        stream_send_bytes(&peer->stream, byte, 1);
        peer_ok(metronome, "{'type':'ping'}");
    }
    expect_three_replies_and_the_end(peer);
    peer_close(metronome);
    server_finish(server);
}

TEST(a_script_that_ends_its_input_still_gets_slow_answers_in_order)
{
    struct server *server = server_start(NULL);
    struct peer *peer = peer_connect(server->port);
    stream_send(&peer->stream, "{\"type\":\"login\",\"name\":\"ada\"}\n"
                               "{\"type\":\"register\",\"password\":\"long enough\",\"id\":1}\n"
                               "{\"type\":\"ping\",\"id\":2}\n"
                               "{\"type\":\"past\",\"id\":3}");
    shutdown(peer->stream.fd, SHUT_WR);
    assert_message(peer_reply(peer), "{'type':'ok','name':'ada'}");
    for (int id = 1; id <= 3; id++)
        assert_message(peer_reply(peer), "{'type':'ok','id':%d}", id);
    stream_await_end(&peer->stream);
    peer_close(peer);
    server_finish(server);
}

TEST(numbers_and_letter_case_work_or_are_refused_with_the_cause)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_login(server->port, "Ada"), *bob = peer_connect(server->port);
    peer_refused(bob, "name_taken", "{'type':'login','name':'aDA'}");
    peer_ok(bob, "{'type':'login','name':'bob'}");
    assert_message(peer_request(ada, "{'type':'create','game':'tictactoe','team_size':'3'}"),
                   "{'type':'error','field':'team_size'}");
    const cJSON *ok = peer_ok(ada, "{'type':'create','game':'tictactoe','options':{'size':4.0}}");

    char room[ROOM_ID_MAX_LEN + 1];
    text_copy(room, sizeof room, json_get_string(ok, "room", ""));
    for (char *letter = room; *letter; letter++)
        *letter = (char)toupper(*letter);
    peer_ok(bob, "{'type':'join','room':'%s'}", room);
    peer_await(bob, "{'type':'room','options':{'size':4}}");
    peer_ok(bob, "{'type':'tell','name':'ADA','text':'hello'}");
    peer_await(ada, "{'type':'chat','text':'hello'}");
    peer_close(ada);
    peer_close(bob);
    server_finish(server);
}

TEST(a_line_may_reach_the_limit_and_not_pass_it)
{
    static const char ping[] = "{\"type\":\"ping\"}";
    struct server *server = server_start(NULL);
    struct peer *peer = peer_connect(server->port);
    stream_send(&peer->stream, ping);
    send_filler(peer, ' ', REQUEST_MAX_BYTES - strlen(ping));
    stream_send(&peer->stream, "\r\n");
    assert_message(peer_reply(peer), "{'type':'ok'}");
    stream_send(&peer->stream, ping);
    send_filler(peer, ' ', REQUEST_MAX_BYTES - strlen(ping) + 1);
    stream_send(&peer->stream, "\n");
    peer_await_bye(peer, "too_long");
    peer_close(peer);
    server_finish(server);
}

TEST(the_refusal_of_an_endless_line_arrives_though_input_keeps_coming)
{
    struct server *server = server_start(NULL);
    const char *const starts[] = {"{", " "};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        struct peer *peer = peer_connect(server->port);
        stream_send(&peer->stream, starts[i]);
        send_filler(peer, ' ', 8 << 20);
        peer_await_bye(peer, "too_long");
        peer_close(peer);
    }
    server_finish(server);
}

TEST(an_http_request_is_closed_and_its_body_is_never_run)
{
    struct server *server = server_start(NULL);
    struct peer *peer = peer_connect(server->port);
    stream_send(&peer->stream, "POST / HTTP/1.1\r\nHost: localhost\r\n\r\n{\"type\":\"ping\"}\n");
    const char *rest = stream_await_end(&peer->stream);
    assert_contains(rest, "not a web server");
    assert_lacks(rest, "\"ok\"");
    assert_lacks(rest, "\xff");
    peer_close(peer);
    server_finish(server);
}

TEST(garbage_is_refused_line_by_line_and_touches_nobody)
{
    struct server *server = server_start(NULL);
    struct duel duel = duel_start(server->port);
    struct peer *peer = peer_connect(server->port);
    struct rng rng = {1};
    for (int line = 0; line < 200; line++) {
        char bytes[64] = "{";
        for (size_t i = 1; i < sizeof bytes; i++)
            bytes[i] = (char)('\n' + 1 + rng_below(&rng, 255));
        stream_send_bytes(&peer->stream, bytes, sizeof bytes);
        stream_send(&peer->stream, "\n");
        assert_message(peer_reply(peer), "{'code':'bad_json'}");
    }
    peer_ok(peer, "{'type':'ping'}");
    duel_finish(&duel);
    peer_close(peer);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_lines_are_answered_whole_or_a_byte_at_a_time),
        cmocka_unit_test(a_script_that_ends_its_input_still_gets_slow_answers_in_order),
        cmocka_unit_test(numbers_and_letter_case_work_or_are_refused_with_the_cause),
        cmocka_unit_test(a_line_may_reach_the_limit_and_not_pass_it),
        cmocka_unit_test(the_refusal_of_an_endless_line_arrives_though_input_keeps_coming),
        cmocka_unit_test(an_http_request_is_closed_and_its_body_is_never_run),
        cmocka_unit_test(garbage_is_refused_line_by_line_and_touches_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
