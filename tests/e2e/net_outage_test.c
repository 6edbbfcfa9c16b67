/* Peers that are cut off, for a while or for good. A socket filter that drops every packet makes a
 * peer as silent as a pulled cable does. They run side by side, to wait but once. */
#include <linux/filter.h>
#include <poll.h>
#include <sys/socket.h>

#include "proto/wire.h"
#include "tests/support/peer.h"
#include "tests/support/server.h"
#include "tests/support/test.h"

enum {
    ASK_EVERY_MS = 200,
    OUTAGE_MS = 15000,
    /* These count from the deaths. */
    OUTAGE_AT_MS = LINK_QUIET_MS - 1000,          /* just before the first probe */
    WITNESS_DIES_AT_MS = LINK_QUIET_MS + 4000,    /* so that it is given up after all of the dead */
    LATE_WRITE_AT_MS = LINK_UNANSWERED_MS - 3000, /* which starts the kernel's count again */
};

enum { IDLE, TOLD, DEAD_IDLE, DEAD_TOLD, DEAD_TOLD_LATE, WITNESS, CALLER, PEERS };

static const char *const names[PEERS] = {"idle",           "told",    "dead-idle", "dead-told",
                                         "dead-told-late", "witness", "caller"};

static void cut_off(const struct peer *peer)
{
    struct sock_filter drop = BPF_STMT(BPF_RET | BPF_K, 0);
    struct sock_fprog filter = {.len = 1, .filter = &drop};
    assert_int_equal(
        setsockopt(peer->stream.fd, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter), 0);
}

static void mend(const struct peer *peer)
{
    assert_int_equal(
        setsockopt(peer->stream.fd, SOL_SOCKET, SO_DETACH_FILTER, &(int){0}, sizeof(int)), 0);
}

static void sleep_until(int64_t ms)
{
    for (int64_t left_ms; (left_ms = ms - clock_ms()) > 0;)
        poll(NULL, 0, (int)left_ms);
}

static void tell(struct peer *caller, const char *name)
{
    peer_request(caller, "{'type':'tell','name':'%s','text':'hello?'}", name);
}

static bool is_online(struct peer *caller, const char *name)
{
    const cJSON *who = peer_ok(caller, "{'type':'who'}");
    for (const cJSON *player = json_first(who, "players"); player; player = player->next)
        if (strcmp(json_get_string(player, "name", ""), name) == 0)
            return true;
    return false;
}

static void await_offline(struct peer *caller, const char *name)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    while (is_online(caller, name)) {
        if (clock_ms() > deadline_ms)
            stop_test("%s is still online", name);
        poll(NULL, 0, ASK_EVERY_MS);
    }
}

static void cause_trouble(struct peer *const *peers)
{
    int64_t start_ms = clock_ms();
    for (size_t i = DEAD_IDLE; i <= DEAD_TOLD_LATE; i++)
        cut_off(peers[i]);
    tell(peers[CALLER], names[DEAD_TOLD]);

    sleep_until(start_ms + OUTAGE_AT_MS);
    cut_off(peers[IDLE]);
    cut_off(peers[TOLD]);
    tell(peers[CALLER], names[TOLD]);

    sleep_until(start_ms + WITNESS_DIES_AT_MS);
    peer_ok(peers[WITNESS], "{'type':'ping'}");
    cut_off(peers[WITNESS]);

    sleep_until(start_ms + OUTAGE_AT_MS + OUTAGE_MS);
    mend(peers[IDLE]);
    mend(peers[TOLD]);

    sleep_until(start_ms + LATE_WRITE_AT_MS);
    tell(peers[CALLER], names[DEAD_TOLD_LATE]);
}

TEST(an_outage_is_survived_and_no_write_puts_off_noticing_a_death)
{
    struct server *server = server_start(NULL);
    struct peer *peers[PEERS];
    for (size_t i = 0; i < PEERS; i++)
        peers[i] = peer_login(server->port, names[i]);
    cause_trouble(peers);

    await_offline(peers[CALLER], names[WITNESS]);
    for (size_t i = DEAD_IDLE; i <= DEAD_TOLD_LATE; i++)
        if (is_online(peers[CALLER], names[i]))
            stop_test("%s has outlasted a peer that died later", names[i]);
    peer_ok(peers[IDLE], "{'type':'ping'}");
    peer_await(peers[TOLD], "{'type':'chat','text':'hello?'}");
    peer_ok(peers[TOLD], "{'type':'ping'}");
    for (size_t i = 0; i < PEERS; i++)
        peer_close(peers[i]);
    server_finish(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outage_is_survived_and_no_write_puts_off_noticing_a_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
