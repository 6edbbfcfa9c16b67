/* The CPU that a move costs. Times drift, so the things to be compared run by turns, and each run
 * gives a ratio. */
#include "net/clock.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"
#include "tests/bench/tables.h"

enum {
    USUAL_ROOMS = 500,
    MANY_ROOMS = 5000,
    STORED_ROUNDS = 1000000,
    WARMING_MOVES = 90000,
    MEASURED_MOVES = 360000,
};

struct cost {
    double cpu_us, moves_a_second;
};

static struct cost measure(const struct child *child, enum venue venue, int port, size_t rooms)
{
    struct crowd crowd = crowd_new();
    struct tables *tables = tables_open(&crowd, venue, port, rooms);
    tables_race(tables, WARMING_MOVES / (int64_t)rooms);
    tables_settle(tables);

    double cpu_before_us = subject_cpu_us(child);
    int64_t start_us = clock_us();
    tables_race(tables, MEASURED_MOVES / (int64_t)rooms);
    tables_settle(tables);
    struct cost cost = {
        .cpu_us = (subject_cpu_us(child) - cpu_before_us) / MEASURED_MOVES,
        .moves_a_second = MEASURED_MOVES * 1e6 / (double)(clock_us() - start_us),
    };
    tables_close(tables);
    crowd_free(&crowd);
    return cost;
}

static struct cost measure_relay(size_t rooms)
{
    int port;
    struct child *relay = subject_start_relay(&port);
    struct cost cost = measure(relay, AT_RELAY, port, rooms);
    child_free(relay);
    return cost;
}

static struct cost measure_fresh_server(size_t rooms)
{
    struct server *server = server_start(TRUSTING);
    struct cost cost = measure(server->child, AT_BGSERVER, server->port, rooms);
    server_finish(server);
    return cost;
}

void cost_of_move(size_t runs)
{
    struct samples relay_us = {0}, server_us = {0}, rates = {0}, ratios = {0};
    for (size_t run = 0; run < runs; run++) {
        struct cost relay = measure_relay(USUAL_ROOMS);
        struct cost server = measure_fresh_server(USUAL_ROOMS);
        samples_add(&relay_us, relay.cpu_us);
        samples_add(&server_us, server.cpu_us);
        samples_add(&rates, server.moves_a_second);
        samples_add(&ratios, server.cpu_us / relay.cpu_us);
    }
    samples_report(&relay_us, "the relay's CPU a move, us");
    samples_report(&server_us, "CPU a move, us");
    samples_report(&rates, "moves a second");
    samples_judge(&ratios, "times the relay's CPU", 1.6);
}

static double measure_ratio(size_t rooms, struct samples *server_us)
{
    double relay_us = measure_relay(rooms).cpu_us;
    double cpu_us = measure_fresh_server(rooms).cpu_us;
    samples_add(server_us, cpu_us);
    return cpu_us / relay_us;
}

void cost_with_many_rooms(size_t runs)
{
    struct samples usual_us = {0}, many_us = {0}, ratios = {0}, growths = {0};
    for (size_t run = 0; run < runs; run++) {
        double usual = measure_ratio(USUAL_ROOMS, &usual_us);
        double many = measure_ratio(MANY_ROOMS, &many_us);
        samples_add(&ratios, many);
        samples_add(&growths, many / usual);
    }
    samples_report(&usual_us, "CPU a move with 500 rooms, us");
    samples_report(&many_us, "CPU a move, us");
    samples_report(&ratios, "times the relay's CPU");
    samples_judge(&growths, "times that ratio with 500 rooms", 1.25);
}

void cost_with_long_history(size_t runs)
{
    struct samples cpus_us = {0}, growths = {0};
    struct server *old = server_new();
    subject_seed(old, STORED_ROUNDS);
    for (size_t run = 0; run < runs; run++) {
        double empty_us = measure_fresh_server(USUAL_ROOMS).cpu_us;
        server_launch(old, TRUSTING);
        double cpu_us = measure(old->child, AT_BGSERVER, old->port, USUAL_ROOMS).cpu_us;
        server_stop(old);
        samples_add(&cpus_us, cpu_us);
        samples_add(&growths, cpu_us / empty_us);
    }
    server_finish(old);
    samples_report(&cpus_us, "CPU a move, us");
    samples_judge(&growths, "times that with an empty database", 1.15);
}
