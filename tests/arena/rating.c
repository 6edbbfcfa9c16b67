/* Rates the expert's strengths at chess: on a server of its own, each plays Stockfish, which
 * bgengine seats and UCI_Elo holds back. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "bots/bot.h"
#include "tests/support/peer.h"
#include "tests/support/score.h"
#include "tests/support/server.h"

#define STOCKFISH_MOVE_MS "100"

enum { DEFAULT_ROUNDS = 40 };

struct pairing {
    int64_t strength, elo;
};

/* Each strength meets the level that is nearest to it. Stockfish 15 has none below 1350. */
static const struct pairing pairings[] = {{1, 1350}, {2, 1350}, {3, 1350}, {4, 1700}, {5, 1900}};

struct bench {
    struct server *server;
    struct peer *host;
    const char *stockfish;
    int64_t rounds;
};

static struct child *seat_stockfish(const struct bench *bench, const char *room, int64_t elo)
{
    char option[32];
    snprintf(option, sizeof option, "UCI_Elo=%lld", (long long)elo);
    return child_start((struct child_options){
        .argv = WORDS("bgengine", bench->server->address, "--name", "stockfish", "--room", room,
                      "--uci", "--option", option, "--move-time", STOCKFISH_MOVE_MS, "--",
                      bench->stockfish)});
}

static struct score play_match(const struct bench *bench, struct pairing pairing)
{
    const cJSON *created = peer_ok(
        bench->host, "{'type':'create','game':'chess','watch':true,'sides':'swap','rounds':%d}",
        (int)bench->rounds);
    const char *room = json_get_string(created, "room", "");
    peer_ok(bench->host, "{'type':'bot','room':'%s','team':1,'level':'expert','strength':%d}", room,
            (int)pairing.strength);
    struct child *engine = seat_stockfish(bench, room, pairing.elo);
    struct score score = {0};
    for (int round = 1; round <= bench->rounds; round++) {
        const cJSON *state;
        do
            state = peer_await(bench->host, "{'type':'state','room':'%s','round':%d}", room, round);
        while (!json_get(state, "result"));
        const cJSON *winner = json_first(json_get(state, "result"), "winners");
        score_add_place(&score, winner ? winner->valueint : 0);
    }
    child_expect_exit(engine, 0);
    child_free(engine);
    peer_ok(bench->host, "{'type':'leave','room':'%s'}", room);
    return score;
}

/* The rating at which that share is to be expected, which no share of 0 or 1 has. */
static void print_rating(int64_t elo, double share)
{
    if (share < 1e-6 || share > 1 - 1e-6)
        printf(" %6s", "-");
    else
        printf(" %6.0f", (double)elo + 400 * log10(share / (1 - share)));
}

static void report_match(const struct bench *bench, struct pairing pairing)
{
    struct score score = play_match(bench, pairing);
    printf("%8d %7d %4d %5d %4d", (int)pairing.strength, (int)pairing.elo, score.won, score.drawn,
           score.lost);
    print_rating(pairing.elo, score_share(score));
    print_rating(pairing.elo, score_interval(score).low);
    print_rating(pairing.elo, score_interval(score).high);
    putchar('\n');
    fflush(stdout);
}

int main(int argc, char **argv)
{
    struct bench bench = {.stockfish = argv[1], .rounds = DEFAULT_ROUNDS};
    struct pairing chosen = {0};
    if (argc < 2 || argc == 4 || argc > 5 ||
        (argc > 2 && !text_to_int(argv[2], 2, 1000, &bench.rounds)) ||
        (argc > 3 && !(text_to_int(argv[3], 1, BOT_FULL_STRENGTH, &chosen.strength) &&
                       text_to_int(argv[4], 1, 4000, &chosen.elo)))) {
        fputs("usage: make bench-rating [STOCKFISH=path] [RATING='ROUNDS [STRENGTH ELO]']\n",
              stderr);
        return EXIT_FAILURE;
    }
    bench.server = server_start(NULL);
    bench.host = peer_login(bench.server->port, "host");
    puts("strength UCI_Elo  won drawn lost rating   from     to (95%)");
    if (chosen.strength > 0)
        report_match(&bench, chosen);
    for (size_t i = 0; i < COUNT_OF(pairings) && chosen.strength == 0; i++)
        report_match(&bench, pairings[i]);
    peer_close(bench.host);
    server_finish(bench.server);
    return EXIT_SUCCESS;
}
