/* Clients that send too fast, read too slowly or come in too great a number. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "core/api/limits.h"
#include "daemon/limits.h"
#include "net/transport/limits.h"
#include "tests/support/duel.h"
#include "tests/support/scrape.h"
#include "tests/support/test.h"

#define TRUSTED "--trust", "127.0.0.1"

static struct buf numbered_requests(const char *type, int count)
{
    struct buf lines = {0};
    for (int id = 0; id < count; id++)
        buf_printf(&lines, "{\"type\":\"%s\",\"id\":%d}\n", type, id);
    return lines;
}

static void expect_numbered_replies(struct peer *peer, int count)
{
    for (int id = 0; id < count; id++)
        assert_int_equal(json_get_int(peer_reply(peer), "id", -1), id);
}

TEST(a_client_that_pipelines_past_its_share_loses_nothing)
{
    enum { COUNT = 3000 };
    struct server *server = server_start(NULL);
    struct duel duel = duel_start(server->port);
    struct peer *peer = peer_connect_from(server->port, "127.0.0.2");
    struct buf lines = {0};
    for (int id = 0; id < COUNT; id += 2) /* each of which is much work for the store */
        buf_printf(&lines,
                   "{\"type\":\"ignore\",\"name\":\"a\",\"id\":%d}\n"
                   "{\"type\":\"unignore\",\"name\":\"a\",\"id\":%d}\n",
                   id, id + 1);
    peer_ok(peer, "{'type':'login','name':'hasty'}");
    stream_send(&peer->stream, lines.data);
    duel_finish(&duel);
    expect_numbered_replies(peer, COUNT);
    buf_free(&lines);
    peer_close(peer);
    server_finish(server);
}

TEST(a_move_that_reached_a_stopped_server_is_timed_from_its_arrival)
{
    struct server *server = server_start(NULL);
    struct peer *ada = peer_login(server->port, "ada");
    const cJSON *ok = peer_ok(ada, "{'type':'create','game':'chess','clock':{'per_move':2}}");
    const char *room = json_get_string(ok, "room", "");
    peer_ok(ada, "{'type':'bot','room':'%s','team':2,'level':'easy'}", room);
    kill(server->child->pid, SIGSTOP);
    peer_send(ada, "{'type':'move','room':'%s','move':'e4'}", room);
    poll(NULL, 0, 2200);
    kill(server->child->pid, SIGCONT);
    assert_message(peer_reply(ada), "{'type':'ok'}");
    peer_await(ada, "{'type':'state','move_count':2,'status':'playing'}");
    peer_close(ada);
    server_finish(server);
}

static void await_backlog(const struct server *server)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    while (scrape_value(server, "bgserver_unsent_bytes") <= OUTPUT_BEHIND_BYTES)
        assert_true(clock_ms() < deadline_ms);
}

TEST(a_client_that_does_not_read_is_not_read_and_loses_nothing)
{
    enum { COUNT = 1000 }; /* whose replies are far more than OUTPUT_MAX_BYTES */
    struct server *server = server_start(WORDS(WITH_METRICS, TRUSTED));
    struct peer *peer = peer_connect(server->port);
    struct buf lines = numbered_requests("games", COUNT);
    stream_send(&peer->stream, lines.data);
    await_backlog(server);

    struct duel duel = duel_start(server->port);
    duel_finish(&duel);
    assert_in_range(scrape_value(server, "bgserver_requests_total"), 1, COUNT / 2);
    assert_in_range(scrape_value(server, "bgserver_unsent_bytes"), 1, 2 * OUTPUT_BEHIND_BYTES);
    expect_numbered_replies(peer, COUNT);
    scrape_await(server, "bgserver_unsent_bytes", 0);
    buf_free(&lines);
    peer_close(peer);
    server_finish(server);
}

TEST(a_spectator_who_stops_reading_is_dropped_and_the_others_play_on)
{
    static const char dropped[] = "bgserver_refusals_total{code=\"too_slow\"}";
    struct server *server = server_start(WORDS(WITH_METRICS, TRUSTED));
    struct duel duel = duel_start(server->port);
    struct peer *spectator = peer_login(server->port, "sam");
    peer_ok(spectator, "{'type':'watch','room':'%s'}", duel.room);

    for (int burst = 0; scrape_value(server, dropped) == 0; burst++) {
        assert_in_range(burst, 0, 200);
        assert_in_range(scrape_value(server, "bgserver_unsent_bytes"), 0, OUTPUT_MAX_BYTES);
        for (int i = 0; i < 100; i++)
            peer_ok(duel.x, "{'type':'say','room':'%s','text':'%0*d'}", duel.room, CHAT_MAX_BYTES,
                    i);
        peer_ok(duel.o, "{'type':'ping'}");
    }
    duel_finish(&duel);
    peer_await_bye(spectator, "too_slow");
    peer_close(spectator);
    scrape_await(server, "bgserver_sockets", 0);
    assert_int_equal(scrape_value(server, "bgserver_unsent_bytes"), 0);
    server_finish(server);
}

TEST(a_spectator_who_falls_behind_is_sent_the_latest_state)
{
    struct server *server = server_start(WORDS(WITH_METRICS, TRUSTED));
    struct duel duel = duel_start(server->port);
    struct peer *spectator = peer_login(server->port, "sam");
    peer_ok(spectator, "{'type':'watch','room':'%s'}", duel.room);
    struct buf lines = numbered_requests("games", 300);
    stream_send(&spectator->stream, lines.data);
    await_backlog(server);

    duel_finish(&duel);
    peer_await(spectator, "{'type':'state','move_count':0}");
    assert_message(peer_await(spectator, "{'type':'state'}"), "{'status':'over'}");
    buf_free(&lines);
    peer_close(spectator);
    server_finish(server);
}

TEST(abandoned_rooms_and_their_sockets_are_freed)
{
    enum { PAIRS = 20, ROOMS_EACH = 50 };
    struct server *server = server_start(WORDS(WITH_METRICS, "--grace", "1"));
    for (int pair = 0; pair < PAIRS; pair++) {
        char name[NAME_MAX_LEN + 1];
        snprintf(name, sizeof name, "host%d", pair);
        struct peer *host = peer_login(server->port, name);
        snprintf(name, sizeof name, "guest%d", pair);
        struct peer *guest = peer_login(server->port, name);
        for (int i = 0; i < ROOMS_EACH; i++)
            peer_send(host, "{'type':'create','game':'tictactoe'}");
        for (int i = 0; i < ROOMS_EACH; i++)
            peer_send(guest, "{'type':'join','room':'%s'}",
                      json_get_string(peer_reply(host), "room", ""));
        for (int i = 0; i < ROOMS_EACH; i++)
            assert_message(peer_reply(guest), "{'type':'ok'}");
        peer_close(host);
        peer_close(guest);
    }
    scrape_await(server, "bgserver_rooms", 0);
    scrape_await(server, "bgserver_players", 0);
    scrape_await(server, "bgserver_sockets", 0);
    assert_in_range(server_descriptors(server), 1, RESERVED_DESCRIPTORS - 1);
    server_finish(server);
}

static void expect_turned_away(const struct server *server, const char *source)
{
    struct peer *peer = peer_connect_from(server->port, source);
    peer_send(peer, "{'type':'ping'}");
    peer_await_bye(peer, "too_many");
    peer_close(peer);
}

static void expect_welcome(const struct server *server, const char *source)
{
    struct peer *peer = peer_connect_from(server->port, source);
    peer_ok(peer, "{'type':'ping'}");
    peer_close(peer);
}

TEST(past_max_connections_a_newcomer_is_told_so)
{
    struct server *server = server_start(WORDS(WITH_METRICS, "--max-connections", "2"));
    struct duel duel = duel_start(server->port);
    expect_turned_away(server, NULL);
    duel_finish(&duel);
    scrape_await(server, "bgserver_connections", 0);
    expect_welcome(server, NULL);
    server_finish(server);
}

TEST(one_address_cannot_take_every_place_unless_it_is_trusted)
{
    const char *const sources[] = {"127.0.0.2", "127.0.0.3"};
    struct server *server = server_start(WORDS(WITH_METRICS, "--trust", sources[1]));
    for (size_t trusted = 0; trusted < COUNT_OF(sources); trusted++) {
        struct peer *crowd[MAX_CONNECTIONS_BY_ADDRESS];
        for (size_t i = 0; i < COUNT_OF(crowd); i++)
            crowd[i] = peer_connect_from(server->port, sources[trusted]);
        scrape_await(server, "bgserver_connections", MAX_CONNECTIONS_BY_ADDRESS);
        (trusted ? expect_welcome : expect_turned_away)(server, sources[trusted]);
        expect_welcome(server, "127.0.0.4");
        for (size_t i = 0; i < COUNT_OF(crowd); i++)
            peer_close(crowd[i]);
        scrape_await(server, "bgserver_connections", 0);
    }
    server_finish(server);
}

enum { FEW_DESCRIPTORS = 64 };

static void allow_few_descriptors(void)
{
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){FEW_DESCRIPTORS / 2, FEW_DESCRIPTORS});
}

TEST(with_few_descriptors_it_raises_its_limit_and_still_refuses_in_words)
{
    struct server *server = server_new();
    server->prepare = allow_few_descriptors;
    server_launch(server, NULL);
    child_await_error(server->child, "event=few_descriptors max_connections=28");
    struct duel duel = duel_start(server->port);
    struct peer *crowd[2 * FEW_DESCRIPTORS];
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        crowd[i] = peer_connect_from(server->port, NULL);
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        peer_await(crowd[i], i < 26 ? "{'type':'hello'}" : "{'type':'bye','code':'too_many'}");
    duel_finish(&duel);
    for (size_t i = 0; i < COUNT_OF(crowd); i++)
        peer_close(crowd[i]);
    server_finish(server);
}

TEST(when_accept_fails_it_neither_spins_nor_dies)
{
    enum { WATCH_MS = 300 };
    struct server *server = server_start(WORDS(WITH_METRICS));
    struct duel duel = duel_start(server->port);
    int64_t passes = scrape_value(server, "bgserver_loop_seconds_count");
    int64_t started_ms = clock_ms();
    struct rlimit usual;
    pid_t pid = server->child->pid;
    assert_int_equal(prlimit(pid, RLIMIT_NOFILE, NULL, &usual), 0);
    assert_int_equal(prlimit(pid, RLIMIT_NOFILE, &(struct rlimit){3, usual.rlim_max}, NULL), 0);

    struct peer *waiting = peer_connect_from(server->port, NULL);
    struct stream scraper = stream_connect(server->metrics_port, NULL);
    child_await_error(server->child, "event=accept_paused");
    peer_ok(duel.x, "{'type':'ping'}");
    assert_false(stream_read(&waiting->stream, clock_ms() + WATCH_MS));

    assert_int_equal(prlimit(pid, RLIMIT_NOFILE, &usual, NULL), 0);
    peer_await(waiting, "{'type':'hello'}");
    passes = scrape_value(server, "bgserver_loop_seconds_count") - passes;
    assert_in_range(passes, 1, clock_ms() - started_ms);
    duel_finish(&duel);
    stream_close(&scraper);
    peer_close(waiting);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_that_pipelines_past_its_share_loses_nothing),
        cmocka_unit_test(a_move_that_reached_a_stopped_server_is_timed_from_its_arrival),
        cmocka_unit_test(a_client_that_does_not_read_is_not_read_and_loses_nothing),
        cmocka_unit_test(a_spectator_who_stops_reading_is_dropped_and_the_others_play_on),
        cmocka_unit_test(a_spectator_who_falls_behind_is_sent_the_latest_state),
        cmocka_unit_test(abandoned_rooms_and_their_sockets_are_freed),
        cmocka_unit_test(past_max_connections_a_newcomer_is_told_so),
        cmocka_unit_test(one_address_cannot_take_every_place_unless_it_is_trusted),
        cmocka_unit_test(with_few_descriptors_it_raises_its_limit_and_still_refuses_in_words),
        cmocka_unit_test(when_accept_fails_it_neither_spins_nor_dies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
