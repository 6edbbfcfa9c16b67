/* The sockets and the real core, with the test as their disk and their clock. */
#include <netinet/tcp.h>
#include <sodium.h>
#include <unistd.h>

#include "base/alloc.h"
#include "core/api/limits.h"
#include "net/net.h"
#include "net/transport/alarm.h"
#include "net/transport/listener.h"
#include "tests/support/ignore_log.h"
#include "tests/support/stream.h"
#include "tests/support/test.h"

#define PING(id) "{\"type\":\"ping\",\"id\":" #id "}\n"

enum { CATCH_UP_PASSES = 20 };

struct rig {
    struct event_base *base;
    struct core *core;
    struct shares *shares;
    struct net *net;
    int port;
    struct stream client;
};

static uint64_t draw_random(void *context)
{
    (void)context;
    return randombytes_random();
}

static int listen_on(const char *text)
{
    struct endpoint endpoint;
    struct buf why = {0};
    assert_null(endpoint_parse(&endpoint, text, 0));
    int fd = listener_open(&endpoint, &why);
    if (fd < 0)
        stop_test("%s", why.data);
    return fd;
}

static void pass(struct rig *rig)
{
    event_base_loop(rig->base, EVLOOP_ONCE | EVLOOP_NONBLOCK);
    net_serve(rig->net, clock_ms());
}

static void commit(struct rig *rig)
{
    net_seal(rig->net);
    net_release(rig->net);
    net_broadcast(rig->net);
}

/* With a disk that keeps up. */
static const char *run_until(struct rig *rig, const char *text)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    while (!strstr(buf_text(&rig->client.received), text) && clock_ms() < deadline_ms) {
        pass(rig);
        commit(rig);
        stream_read(&rig->client, clock_ms() + 1);
    }
    return stream_await(&rig->client, text);
}

/* With a disk that does not. Asserts how many requests the core has had in all. */
static void run_in_silence(struct rig *rig, uint64_t requests)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    while (core_counters(rig->core).requests < requests && clock_ms() < deadline_ms)
        pass(rig);
    for (int i = 0; i < CATCH_UP_PASSES; i++) {
        pass(rig);
        assert_false(stream_read(&rig->client, clock_ms() + 1));
    }
    assert_int_equal(core_counters(rig->core).requests, requests);
}

static struct rig rig_new(void)
{
    static const struct core_driver daemon = {
        .send = net_send,
        .is_behind = net_is_behind,
        .wake = net_wake,
        .hang_up = net_hang_up,
        .random = draw_random,
        .log = ignore_log,
    };
    assert_true(sodium_init() >= 0);
    struct core_config config = core_default_config();
    struct rig rig = {.base = event_base_new(),
                      .core = core_new(&config, &daemon, (struct moment){0})};
    core_restored(rig.core, (struct moment){0});
    rig.shares = alloc_zeroed(1, sizeof *rig.shares);
    shares_init(rig.shares, 1);
    rig.net = net_new(&(struct net_config){
        .base = rig.base,
        .upstream = upstream_local(rig.core),
        .shares = rig.shares,
        .max_sockets = 9,
        .max_terminals = 9,
        .log = ignore_log,
    });
    int fd = listen_on("127.0.0.1:0");
    net_listen(rig.net, fd, channel_new_plain, NULL);
    rig.port = listener_address(fd).port;
    rig.client = stream_connect(rig.port, NULL);
    run_until(&rig, "}\n");
    return rig;
}

static void rig_free(struct rig *rig)
{
    stream_close(&rig->client);
    net_free(rig->net);
    core_free(rig->core);
    shares_free(rig->shares);
    free(rig->shares);
    event_base_free(rig->base);
}

TEST(a_reply_leaves_only_when_its_own_batch_is_on_disk)
{
    struct rig rig = rig_new();
    stream_send(&rig.client, PING(1));
    run_in_silence(&rig, 1);
    net_seal(rig.net);
    stream_send(&rig.client, PING(2));
    run_in_silence(&rig, 2);
    net_release(rig.net);
    assert_string_equal(stream_await(&rig.client, "\n"), "{\"type\":\"ok\",\"id\":1}\n");
    assert_int_equal(rig.client.seen, rig.client.received.len);
    run_in_silence(&rig, 2);
    run_until(&rig, "\"id\":2");
    rig_free(&rig);
}

TEST(while_the_batch_is_full_nobody_is_read_and_the_loop_can_sleep)
{
    struct rig rig = rig_new();
    rig.shares->halted = true;
    stream_send(&rig.client, PING(1));
    run_in_silence(&rig, 0);
    assert_false(shares_have_turn(rig.shares));
    event_base_get_max_events(rig.base, EVENT_BASE_COUNT_ACTIVE, true);
    pass(&rig);
    assert_int_equal(event_base_get_max_events(rig.base, EVENT_BASE_COUNT_ACTIVE, true), 0);
    run_until(&rig, "\"id\":1");
    rig_free(&rig);
}

TEST(an_address_is_not_read_while_too_many_of_its_replies_wait_for_the_disk)
{
    enum { CLIENTS = 8, EACH = 20 }; /* whose replies would be some 1.5 MB */
    struct rig rig = rig_new();
    struct stream clients[CLIENTS];
    for (size_t i = 0; i < CLIENTS; i++) {
        clients[i] = stream_connect(rig.port, NULL);
        for (size_t j = 0; j < EACH; j++)
            stream_send(&clients[i], "{\"type\":\"games\"}\n");
    }
    while (net_counters(rig.net).sockets <= CLIENTS)
        pass(&rig);
    commit(&rig);
    for (int i = 0; i < 100 * CATCH_UP_PASSES && rig.shares->debtors.count == 0; i++)
        pass(&rig);
    assert_int_equal(rig.shares->debtors.count, 1);
    uint64_t served = core_counters(rig.core).requests;
    stream_send(&rig.client, PING(1));
    run_in_silence(&rig, served);
    run_until(&rig, "\"id\":1");
    for (size_t i = 0; i < CLIENTS; i++)
        stream_close(&clients[i]);
    rig_free(&rig);
}

TEST(a_person_at_the_name_prompt_is_told_of_the_login_deadline_in_words)
{
    struct rig rig = rig_new();
    stream_send(&rig.client, "\n");
    run_until(&rig, "name");
    core_tick(rig.core, (struct moment){.ms = LOGIN_WITHIN_MS});
    assert_lacks(run_until(&rig, "did not log in"), "{");
    stream_await_end(&rig.client);
    rig_free(&rig);
}

static int option_of(int fd, int level, int name)
{
    int value = 0;
    assert_int_equal(getsockopt(fd, level, name, &value, &(socklen_t){sizeof value}), 0);
    return value;
}

TEST(the_kernel_watches_each_accepted_socket_for_a_dead_peer)
{
    enum { OUTAGE_MS = 15 * SECOND_MS, NOTICED_MS = 45 * SECOND_MS };
    int listener = listen_on("127.0.0.1:0");
    struct stream client = stream_connect(listener_address(listener).port, NULL);
    int fd = -1;
    for (int64_t end_ms = clock_ms() + PATIENCE_MS; fd < 0 && clock_ms() < end_ms;)
        fd = accept(listener, NULL, NULL);
    assert_true(option_of(fd, IPPROTO_TCP, TCP_NODELAY));
    assert_true(option_of(fd, SOL_SOCKET, SO_KEEPALIVE));
    int unanswered_ms = option_of(fd, IPPROTO_TCP, TCP_USER_TIMEOUT);
    int idle_ms = option_of(fd, IPPROTO_TCP, TCP_KEEPIDLE) * SECOND_MS;
    int probe_ms = option_of(fd, IPPROTO_TCP, TCP_KEEPINTVL) * SECOND_MS;
    /* A probe, and a resend that has backed off, must each follow the worst outage in time. */
    assert_in_range(idle_ms + OUTAGE_MS + probe_ms, 1, unanswered_ms - 1);
    assert_in_range(2 * OUTAGE_MS + SECOND_MS, 1, unanswered_ms - 1);
    assert_in_range(unanswered_ms + probe_ms, 1, NOTICED_MS);
    assert_in_range(LINK_SILENT_MS, idle_ms + 2 * OUTAGE_MS + SECOND_MS, NOTICED_MS);
    close(fd);
    close(listener);
    stream_close(&client);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reply_leaves_only_when_its_own_batch_is_on_disk),
        cmocka_unit_test(while_the_batch_is_full_nobody_is_read_and_the_loop_can_sleep),
        cmocka_unit_test(an_address_is_not_read_while_too_many_of_its_replies_wait_for_the_disk),
        cmocka_unit_test(a_person_at_the_name_prompt_is_told_of_the_login_deadline_in_words),
        cmocka_unit_test(the_kernel_watches_each_accepted_socket_for_a_dead_peer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
