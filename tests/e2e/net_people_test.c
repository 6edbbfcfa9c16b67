/* People with no client: each kind of terminal is recognised, served and left clean. */
#include <stdio.h>
#include <sys/socket.h>

#include "core/api/limits.h"
#include "net/transport/limits.h"
#include "tests/support/bgclient.h"
#include "tests/support/duel.h"
#include "tests/support/scrape.h"
#include "tests/support/test.h"
#include "tests/support/tool.h"

#define NAME_PROMPT BGCLIENT_NAME_PROMPT
#define FULL_SCREEN BGCLIENT_FULL_SCREEN
#define NORMAL_SCREEN "\x1b[?1049l"
#define OFFER "\xff\xfb\x01\xff\xfb\x03\xff\xfd\x1f\xff\xfd\x18"
#define REFUSES "\xff\xfe\x01\xff\xfe\x03\xff\xfc\x1f\xff\xfc\x18"
#define ASKS_CURSOR "\x1b[6n"

static struct stream greeted(const struct server *server)
{
    struct stream stream = stream_connect(server->port, NULL);
    stream_await(&stream, "Press Enter to play.\"}\n");
    return stream;
}

static struct stream raw_terminal(const struct server *server)
{
    struct stream stream = greeted(server);
    stream_send(&stream, "\r");
    stream_await(&stream, ASKS_CURSOR);
    stream_send(&stream, "\x1b[24;80R");
    stream_await(&stream, FULL_SCREEN);
    return stream;
}

static void expect_online(const struct server *server, const char *name)
{
    struct peer *peer = peer_connect(server->port);
    peer_refused(peer, "name_taken", "{'type':'login','name':'%s'}", name);
    peer_close(peer);
}

TEST(a_script_piped_to_nc_plays_a_round_and_sees_no_escape_code)
{
    struct server *server = server_start(NULL);
    struct stream nc = stream_connect(server->port, NULL);
    stream_send(&nc, "ada\n" BGCLIENT_ROUND);
    shutdown(nc.fd, SHUT_WR);
    const char *all = stream_await_end(&nc);
    assert_contains(all, BGCLIENT_ROUND_WON);
    assert_lacks(all, "\x1b");
    assert_lacks(all, "\xff");
    stream_close(&nc);
    server_finish(server);
}

TEST(every_line_end_is_one_command_even_a_byte_at_a_time)
{
    static const char typed[] =
        "ada\r\n" REFUSES "1\r\0\r\n1\r4\n2\xff\xf1\r\xff\xf1\n5\r\0003\r\n";
    struct server *server = server_start(WORDS(WITH_METRICS));
    struct peer *metronome = peer_connect(server->port);
    struct stream telnet = greeted(server);
    for (size_t i = 0; i < sizeof typed - 1; i++) {
        stream_send_bytes(&telnet, typed + i, 1);
        peer_ok(metronome, "{'type':'ping'}");
    }
    stream_await(&telnet, OFFER);
    stream_await(&telnet, BGCLIENT_ROUND_WON);
    assert_int_equal(scrape_value(server, "bgserver_moves_total"), 5);
    peer_close(metronome);
    stream_close(&telnet);
    server_finish(server);
}

TEST(a_script_that_dies_while_its_lines_wait_is_noticed)
{
    struct server *server = server_start(WORDS(WITH_METRICS));
    struct stream nc = greeted(server);
    struct buf script = {0};
    buf_add_text(&script, "ada\ncreate tictactoe\n\n");
    while (script.len < (size_t)4 * READ_BYTES_PER_TURN)
        buf_add_text(&script, "b2\n");
    stream_send(&nc, script.data);
    stream_await(&nc, "to give up.");
    setsockopt(nc.fd, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1}, sizeof(struct linger));
    stream_close(&nc);
    scrape_await(server, "bgserver_sockets", 0);
    buf_free(&script);
    server_finish(server);
}

static struct child *start_telnet(const struct server *server, const char *term)
{
    char port[sizeof "65535"];
    snprintf(port, sizeof port, "%u", (uint16_t)server->port);
    struct child *telnet = child_start((struct child_options){
        .argv = WORDS("telnet", "127.0.0.1", port), .env = WORDS(term), .cols = 80, .rows = 24});
    child_await(telnet, "Press Enter to play.");
    child_send(telnet, "\r");
    return telnet;
}

TEST(real_telnet_gets_the_full_screen_and_is_left_clean_by_a_shutdown)
{
    tool_require("telnet");
    struct server *server = server_start(WORDS(WITH_METRICS));
    struct child *telnet = start_telnet(server, "TERM=xterm");
    child_await(telnet, FULL_SCREEN);
    child_send(telnet, "ada\r");
    scrape_await(server, "bgserver_players", 1);
    expect_online(server, "ada");
    server_stop(server);
    child_await(telnet, NORMAL_SCREEN);
    child_await(telnet, "Connection closed");
    child_wait(telnet);
    assert_terminal_clean(telnet);
    child_free(telnet);
    server_finish(server);
}

TEST(real_telnet_on_a_dumb_terminal_gets_lines)
{
    tool_require("telnet");
    struct server *server = server_start(NULL);
    struct child *telnet = start_telnet(server, "TERM=dumb");
    child_await(telnet, NAME_PROMPT);
    child_send(telnet, "ada\r" BGCLIENT_ROUND);
    assert_lacks(child_await(telnet, BGCLIENT_ROUND_WON), "\x1b");
    child_free(telnet);
    server_finish(server);
}

TEST(json_typed_at_the_name_prompt_of_real_telnet_is_answered)
{
    tool_require("telnet");
    struct server *server = server_start(NULL);
    struct child *telnet = start_telnet(server, "TERM=xterm");
    child_await(telnet, FULL_SCREEN);
    child_send(telnet, "{\"type\":\"ping\",\"id\":1}\r");
    child_await(telnet, NORMAL_SCREEN);
    child_await(telnet, "{\"type\":\"ok\",\"id\":1}");
    child_send(telnet, "{\"type\":\"ping\",\"id\":2}\r");
    child_await(telnet, "{\"type\":\"ok\",\"id\":2}");
    child_free(telnet);
    server_finish(server);
}

TEST(a_raw_terminal_keeps_what_was_typed_and_is_measured_again_on_ctrl_l)
{
    struct server *server = server_start(WORDS(WITH_METRICS));
    struct stream raw = greeted(server);
    stream_send(&raw, "ad");
    stream_await(&raw, ASKS_CURSOR);
    stream_send(&raw, "\x1b[24;80Ra\r");
    stream_await(&raw, FULL_SCREEN);
    scrape_await(server, "bgserver_players", 1);
    expect_online(server, "ada");

    stream_send(&raw, "\f");
    stream_await(&raw, ASKS_CURSOR);
    stream_send(&raw, "\x1b[5;30R");
    stream_await(&raw, NORMAL_SCREEN);
    stream_send(&raw, "\x03");
    assert_contains(stream_await_end(&raw), "Goodbye");
    stream_close(&raw);
    server_finish(server);
}

TEST(a_telnet_client_that_echoes_is_told_not_to_for_a_password)
{
    struct server *server = server_start(NULL);
    struct stream telnet = greeted(server);
    stream_send(&telnet, "ada\r\n" REFUSES "register\r\n");
    stream_await(&telnet, OFFER);
    stream_await(&telnet, "\xff\xfb\x01");
    stream_send(&telnet, "\xff\xfd\x01open sesame\r\nopen sesame\r\n");
    assert_lacks(stream_await(&telnet, "\xff\xfc\x01"), "sesame");
    stream_close(&telnet);
    server_finish(server);
}

TEST(a_line_or_a_subnegotiation_that_never_ends_is_refused_in_words)
{
    const char *const starts[] = {"x", "ada\n", REFUSES, "\xff\xfa\x18"};
    struct server *server = server_start(NULL);
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        struct stream stream = greeted(server);
        struct buf endless = {0};
        buf_printf(&endless, "%s%0*d", starts[i], 4 * REQUEST_MAX_BYTES, 0);
        stream_send(&stream, endless.data);
        assert_contains(stream_await_end(&stream), "too long");
        assert_false(stream.reset);
        buf_free(&endless);
        stream_close(&stream);
    }
    server_finish(server);
}

TEST(someone_who_stops_reading_has_frames_skipped_and_slows_nobody)
{
    struct server *server = server_start(WORDS(WITH_METRICS, "--trust", "127.0.0.1"));
    struct stream raw = raw_terminal(server);
    stream_send(&raw, "ada\r");
    scrape_await(server, "bgserver_players", 1);
    /* Each change of size redraws the whole screen. */
    for (int redraws = 0; scrape_value(server, "bgserver_unsent_bytes") == 0; redraws++) {
        assert_in_range(redraws, 0, 5000);
        stream_send(&raw, redraws % 2 ? "\f\x1b[50;160R" : "\f\x1b[49;150R");
    }
    struct peer *talker = peer_login(server->port, "bob");
    for (int i = 0; i < 3000; i++)
        peer_ok(talker, "{'type':'tell','name':'ada','text':'%0*d'}", CHAT_MAX_BYTES, i);
    struct duel duel = duel_start(server->port);
    duel_finish(&duel);
    assert_in_range(scrape_value(server, "bgserver_unsent_bytes"), 0, OUTPUT_BEHIND_BYTES);

    peer_ok(talker, "{'type':'tell','name':'ada','text':'LATEST'}");
    stream_await(&raw, "LATEST");
    peer_close(talker);
    stream_close(&raw);
    server_finish(server);
}

TEST(a_flood_of_keys_loses_nothing)
{
    struct server *server = server_start(WORDS(WITH_METRICS));
    struct stream raw = raw_terminal(server);
    struct buf keys = {0};
    while (keys.len < 8 * READ_BYTES_PER_TURN)
        buf_add_text(&keys, "x\x7f");
    buf_add_text(&keys, "ada\r");
    stream_send(&raw, keys.data);
    scrape_await(server, "bgserver_players", 1);
    expect_online(server, "ada");
    buf_free(&keys);
    stream_close(&raw);
    server_finish(server);
}

static struct stream pressed_enter(const struct server *server, const char *source)
{
    struct stream stream = stream_connect(server->port, source);
    stream_send(&stream, "\n");
    return stream;
}

TEST(past_max_terminals_only_programs_and_the_trusted_come_in)
{
    struct server *server = server_start(WORDS("--max-terminals", "1", "--trust", "127.0.0.2"));
    struct stream first = raw_terminal(server);
    struct stream second = pressed_enter(server, NULL);
    assert_contains(stream_await_end(&second), "no room for another terminal");
    struct stream trusted = pressed_enter(server, "127.0.0.2");
    stream_await(&trusted, NAME_PROMPT);
    peer_close(peer_login(server->port, "ada"));
    stream_close(&first);
    stream_close(&second);
    stream_close(&trusted);
    server_finish(server);
}

/* Whether the key hints, which are on the last row, are drawn on row 50 of 50. */
static bool fills_large_window(const struct server *server)
{
    struct stream stream = greeted(server);
    stream_send(&stream, "\r");
    stream_await(&stream, ASKS_CURSOR);
    stream_send(&stream, "\x1b[50;160R");
    bool fills = strstr(stream_await(&stream, "Ctrl-C"), "\x1b[50;") != NULL;
    stream_close(&stream);
    return fills;
}

TEST(on_a_crowded_server_a_newcomer_is_drawn_small)
{
    struct server *server = server_start(WORDS(WITH_METRICS));
    assert_true(fills_large_window(server));
    struct stream crowd[CROWDED_TERMINALS];
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        crowd[i] = pressed_enter(server, "127.0.0.2");
    scrape_await(server, "bgserver_terminals", CROWDED_TERMINALS);
    assert_false(fills_large_window(server));
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        stream_close(&crowd[i]);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_piped_to_nc_plays_a_round_and_sees_no_escape_code),
        cmocka_unit_test(a_script_that_dies_while_its_lines_wait_is_noticed),
        cmocka_unit_test(every_line_end_is_one_command_even_a_byte_at_a_time),
        cmocka_unit_test(real_telnet_gets_the_full_screen_and_is_left_clean_by_a_shutdown),
        cmocka_unit_test(real_telnet_on_a_dumb_terminal_gets_lines),
        cmocka_unit_test(json_typed_at_the_name_prompt_of_real_telnet_is_answered),
        cmocka_unit_test(a_raw_terminal_keeps_what_was_typed_and_is_measured_again_on_ctrl_l),
        cmocka_unit_test(a_telnet_client_that_echoes_is_told_not_to_for_a_password),
        cmocka_unit_test(a_line_or_a_subnegotiation_that_never_ends_is_refused_in_words),
        cmocka_unit_test(someone_who_stops_reading_has_frames_skipped_and_slows_nobody),
        cmocka_unit_test(a_flood_of_keys_loses_nothing),
        cmocka_unit_test(past_max_terminals_only_programs_and_the_trusted_come_in),
        cmocka_unit_test(on_a_crowded_server_a_newcomer_is_drawn_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
