/* The CPU that a move costs. A shared machine's speed can double within seconds, so the things to
 * be compared are all kept running and play by short turns; a run gives a ratio. */
#include <stdio.h>

#include "net/transport/alarm.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"
#include "tests/bench/tables.h"

enum {
    USUAL_ROOMS = 500,
    MANY_ROOMS = 5000,
    STORED_ROUNDS = 1000000,
    LEAST_TURN_MOVES = 9000, /* and at least a round in each room */
    WARMING_MOVES = 90000,
    MEASURED_MOVES = 360000,
};

struct contender {
    size_t rooms;
    struct server *server; /* NULL for the relay */
    bool is_release, by_websocket;
    struct child *child;
    struct crowd crowd;
    struct tables *tables;
    double cpu_before_us, playing_us;
    double cpu_us; /* for each move */
};

static struct contender fresh_server(size_t rooms)
{
    return (struct contender){.rooms = rooms, .server = server_new()};
}

/* Returns its port. */
static int launch(struct contender *contender)
{
    int port = 0;
    if (!contender->server) {
        contender->child = subject_start_relay(&port);
        return port;
    }
    if (contender->is_release)
        subject_launch_release(contender->server, TRUSTING);
    else
        server_launch(contender->server, contender->by_websocket ? TRUSTING_WITH_WEB : TRUSTING);
    contender->child = contender->server->child;
    return contender->by_websocket ? contender->server->web_port : contender->server->port;
}

static void enter(struct contender *contender)
{
    enum venue venue = contender->server ? AT_BGSERVER : AT_RELAY;
    int port = launch(contender);
    contender->crowd = crowd_new();
    contender->crowd.by_websocket = contender->by_websocket;
    contender->tables = tables_open(&contender->crowd, venue, port, contender->rooms);
    tables_race(contender->tables, WARMING_MOVES / (int64_t)contender->rooms);
    tables_await_store(contender->tables);
    contender->cpu_before_us = subject_cpu_us(contender->child);
}

static void take_turn(struct contender *contender, int64_t moves)
{
    int64_t start_us = clock_us();
    tables_race(contender->tables, moves / (int64_t)contender->rooms);
    contender->playing_us += (double)(clock_us() - start_us);
}

static void withdraw(struct contender *contender)
{
    tables_await_store(contender->tables);
    contender->cpu_us =
        (subject_cpu_us(contender->child) - contender->cpu_before_us) / MEASURED_MOVES;
    tables_close(contender->tables);
    crowd_free(&contender->crowd);
    if (contender->server)
        server_stop(contender->server);
    else
        child_free(contender->child);
}

/* The CPU of the second over that of the first. */
static double compare(struct contender *one, struct contender *other)
{
    enter(one);
    enter(other);
    int64_t turn_moves = MAX(ROUND_MOVES * (int64_t)other->rooms, LEAST_TURN_MOVES);
    for (int64_t moves = 0; moves < MEASURED_MOVES; moves += turn_moves) {
        take_turn(one, turn_moves);
        take_turn(other, turn_moves);
    }
    withdraw(one);
    withdraw(other);
    return other->cpu_us / one->cpu_us;
}

void cost_of_move(size_t runs)
{
    struct samples relay_us = {0}, server_us = {0}, rates = {0}, ratios = {0};
    for (size_t run = 0; run < runs; run++) {
        struct contender relay = {.rooms = USUAL_ROOMS}, fresh = fresh_server(USUAL_ROOMS);
        samples_add(&ratios, compare(&relay, &fresh));
        samples_add(&relay_us, relay.cpu_us);
        samples_add(&server_us, fresh.cpu_us);
        samples_add(&rates, MEASURED_MOVES * 1e6 / fresh.playing_us);
        server_finish(fresh.server);
    }
    samples_report(&relay_us, "the relay's CPU a move, us");
    samples_report(&server_us, "CPU a move, us");
    samples_report(&rates, "moves a second");
    samples_judge(&ratios, "times the relay's CPU", 1.25);
}

void cost_over_release(size_t runs)
{
    if (!subject_has_release()) {
        puts("  skipped: the build folder has no release/bgserver");
        return;
    }
    struct samples release_us = {0}, server_us = {0}, ratios = {0};
    for (size_t run = 0; run < runs; run++) {
        struct contender release = fresh_server(USUAL_ROOMS), fresh = fresh_server(USUAL_ROOMS);
        release.is_release = true;
        samples_add(&ratios, compare(&release, &fresh));
        samples_add(&release_us, release.cpu_us);
        samples_add(&server_us, fresh.cpu_us);
        server_finish(release.server);
        server_finish(fresh.server);
    }
    samples_report(&release_us, "the release's CPU a move, us");
    samples_report(&server_us, "CPU a move, us");
    samples_judge(&ratios, "times the release's CPU", 1.05);
}

void cost_of_websocket(size_t runs)
{
    struct samples ratios = {0};
    for (size_t run = 0; run < runs; run++) {
        struct contender plain = fresh_server(USUAL_ROOMS), web = fresh_server(USUAL_ROOMS);
        web.by_websocket = true;
        samples_add(&ratios, compare(&plain, &web));
        server_finish(plain.server);
        server_finish(web.server);
    }
    samples_judge(&ratios, "times the CPU a move over plain TCP", 1.3);
}

/* Each is compared with its own kind, as two with many rooms would need too many descriptors. */
void cost_with_many_rooms(size_t runs)
{
    struct samples server_growths = {0}, relay_growths = {0}, ratios = {0};
    for (size_t run = 0; run < runs; run++) {
        struct contender usual = fresh_server(USUAL_ROOMS), many = fresh_server(MANY_ROOMS);
        double growth = compare(&usual, &many);
        server_finish(usual.server);
        server_finish(many.server);
        double relay_growth = compare(&(struct contender){.rooms = USUAL_ROOMS},
                                      &(struct contender){.rooms = MANY_ROOMS});
        samples_add(&server_growths, growth);
        samples_add(&relay_growths, relay_growth);
        samples_add(&ratios, growth / relay_growth);
    }
    samples_report(&server_growths, "times the CPU a move with 500 rooms");
    samples_report(&relay_growths, "the same for the relay");
    samples_judge(&ratios, "the first over the second", 1.25);
}

void cost_with_long_history(size_t runs)
{
    struct samples growths = {0};
    struct server *seeded = server_new();
    subject_seed(seeded, STORED_ROUNDS);
    for (size_t run = 0; run < runs; run++) {
        struct contender fresh = fresh_server(USUAL_ROOMS);
        samples_add(&growths,
                    compare(&fresh, &(struct contender){.rooms = USUAL_ROOMS, .server = seeded}));
        server_finish(fresh.server);
    }
    server_finish(seeded);
    samples_judge(&growths, "times the CPU with an empty database", 1.15);
}
