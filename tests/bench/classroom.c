/* What a class behind one address loses by not being trusted. Two servers take turns, as in
 * cost.c. */
#include "net/transport/alarm.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"
#include "tests/bench/tables.h"

enum {
    BOTS = 30,
    ROOMS = BOTS / 2,
    TURN_MOVES = 30 * ROUND_MOVES, /* in each room */
    TURNS = 8,
};

struct classroom {
    struct server *server;
    struct crowd crowd;
    struct tables *tables;
    int64_t playing_us;
};

static void open_class(struct classroom *class, const char *const *flags)
{
    *class = (struct classroom){.server = server_start(flags), .crowd = crowd_new()};
    class->tables = tables_open(&class->crowd, AT_BGSERVER, class->server->port, ROOMS);
    tables_race(class->tables, TURN_MOVES); /* to warm up */
}

static void take_turn(struct classroom *class)
{
    int64_t start_us = clock_us();
    tables_race(class->tables, TURN_MOVES);
    class->playing_us += clock_us() - start_us;
}

/* Returns its moves a second. */
static double close_class(struct classroom *class)
{
    tables_close(class->tables);
    crowd_free(&class->crowd);
    server_finish(class->server);
    return TURNS * TURN_MOVES * ROOMS * 1e6 / (double)class->playing_us;
}

void classroom_without_trust(size_t runs)
{
    struct samples trusted_rates = {0}, untrusted_rates = {0}, shares = {0};
    for (size_t run = 0; run < runs; run++) {
        struct classroom trusted, untrusted;
        open_class(&trusted, TRUSTING);
        open_class(&untrusted, NULL);
        for (int turn = 0; turn < TURNS; turn++) {
            take_turn(&trusted);
            take_turn(&untrusted);
        }
        double trusted_rate = close_class(&trusted), untrusted_rate = close_class(&untrusted);
        samples_add(&trusted_rates, trusted_rate);
        samples_add(&untrusted_rates, untrusted_rate);
        samples_add(&shares, untrusted_rate / trusted_rate);
    }
    samples_report(&trusted_rates, "moves a second with --trust");
    samples_report(&untrusted_rates, "moves a second without");
    samples_judge_least(&shares, "the second over the first", 0.8);
}
