/* What open rounds over days cost a server that starts with them. */
#include "base/util.h"
#include "os/clock.h"
#include "tests/bench/samples.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"
#include "tests/support/peer.h"
#include "tests/support/test.h"

enum { ROUNDS = 10000, ROUNDS_BY_PAIR = 50, PAIRS = ROUNDS / ROUNDS_BY_PAIR };

static const char *const moves[] = {
    "e4",   "e5",  "Nf3", "Nc6", "Bb5", "a6",  "Ba4", "Nf6", "O-O", "Be7",
    "Re1",  "b5",  "Bb3", "d6",  "c3",  "O-O", "h3",  "Nb8", "d4",  "Nbd7",
    "Nbd2", "Bb7", "Bc2", "Re8", "Nf1", "Bf8", "Ng3", "g6",  "a4",  "c5",
};

static struct peer *new_account(const struct server *server, size_t number)
{
    struct peer *peer = peer_connect(server->port);
    peer_ok(peer, "{'type':'login','name':'p%zu'}", number);
    peer_ok(peer, "{'type':'register','password':'correct horse'}");
    return peer;
}

static void await_all_ok(struct peer *peer)
{
    for (size_t i = 0; i < ROUNDS_BY_PAIR; i++)
        assert_message(peer_reply(peer), "{'type':'ok'}");
}

static void play_pair(const struct server *server, size_t pair)
{
    struct peer *sides[] = {new_account(server, 2 * pair), new_account(server, 2 * pair + 1)};
    const char *rooms[ROUNDS_BY_PAIR];
    for (size_t i = 0; i < ROUNDS_BY_PAIR; i++)
        peer_send(sides[0], "{'type':'create','game':'chess','rated':true,'clock':{'days':7}}");
    for (size_t i = 0; i < ROUNDS_BY_PAIR; i++) {
        rooms[i] = json_get_string(peer_reply(sides[0]), "room", "");
        peer_send(sides[1], "{'type':'join','room':'%s'}", rooms[i]);
    }
    await_all_ok(sides[1]);
    for (size_t move = 0; move < COUNT_OF(moves); move++) {
        for (size_t i = 0; i < ROUNDS_BY_PAIR; i++)
            peer_send(sides[move % 2], "{'type':'move','room':'%s','move':'%s'}", rooms[i],
                      moves[move]);
        await_all_ok(sides[move % 2]);
    }
    peer_close(sides[0]);
    peer_close(sides[1]);
}

void slow_rounds_at_start(size_t runs)
{
    struct server *server = server_start(TRUSTING);
    double empty_kb = (double)server_status_kib(server, "VmRSS");
    for (size_t pair = 0; pair < PAIRS; pair++)
        play_pair(server, pair);

    struct samples seconds = {0}, added_mb = {0};
    for (size_t run = 0; run < runs; run++) {
        server_kill(server);
        int64_t launched_us = clock_us();
        server_launch(server, TRUSTING_WITH_METRICS);
        samples_add(&seconds, (double)(clock_us() - launched_us) / 1e6);
        samples_add(&added_mb, ((double)server_status_kib(server, "VmRSS") - empty_kb) / 1024);
        assert_int_equal(scrape_value(server, "bgserver_rooms"), ROUNDS);
    }
    samples_judge(&seconds, "from launch to listening after kill -9, s", 2);
    samples_judge(&added_mb, "resident memory over an empty server's, MB", 100);
    server_finish(server);
}
