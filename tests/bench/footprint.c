/* What connections cost while they do nothing: memory, and CPU. */
#include <unistd.h>

#include "tests/bench/parties.h"
#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"
#include "tests/bench/tables.h"

enum {
    CONNECTIONS = 15000,
    REST_S = 2,
    IDLE_S = 20, /* long enough for a round of TCP keepalives */
};

struct house {
    struct server *server;
    struct crowd crowd;
    struct tables *tables;
    double empty_kb;
};

/* Seats everyone, and has them all play a round at once. */
static void fill(struct house *house, bool by_websocket)
{
    house->server = server_start(by_websocket ? TRUSTING_WITH_WEB : TRUSTING);
    int port = by_websocket ? house->server->web_port : house->server->port;
    house->empty_kb = (double)server_status_kib(house->server, "VmRSS");
    house->crowd = crowd_new();
    house->crowd.by_websocket = by_websocket;
    house->tables = tables_open(&house->crowd, AT_BGSERVER, port, CONNECTIONS / 2);
    tables_race(house->tables, ROUND_MOVES);
    tables_await_store(house->tables);
}

static void empty(struct house *house)
{
    tables_race(house->tables, 1); /* all must still be there */
    tables_close(house->tables);
    crowd_free(&house->crowd);
    server_finish(house->server);
}

static double kb_by_connection(const struct house *house)
{
    return ((double)server_status_kib(house->server, "VmRSS") - house->empty_kb) / CONNECTIONS;
}

static void measure_memory(size_t runs, bool by_websocket, double target_kb)
{
    struct samples busy_kb = {0}, rested_kb = {0};
    for (size_t run = 0; run < runs; run++) {
        struct house house;
        fill(&house, by_websocket);
        samples_add(&busy_kb, kb_by_connection(&house));
        sleep(REST_S);
        samples_add(&rested_kb, kb_by_connection(&house));
        empty(&house);
    }
    samples_report(&busy_kb, "just after all have played, KB for each");
    samples_judge(&rested_kb, "resident memory for each, KB", target_kb);
}

void footprint_of_programs(size_t runs)
{
    measure_memory(runs, false, 3);
}

void footprint_of_websockets(size_t runs)
{
    measure_memory(runs, true, 16);
}

void footprint_of_terminals(size_t runs)
{
    struct samples sizes_kb = {0};
    for (size_t run = 0; run < runs; run++) {
        struct house house = {.server = server_start(TRUSTING)};
        house.empty_kb = (double)server_status_kib(house.server, "VmRSS");
        struct parties *parties =
            parties_seat(house.server->port, CONNECTIONS, (struct window){80, 24});
        samples_add(&sizes_kb, kb_by_connection(&house));
        parties_leave(parties);
        server_finish(house.server);
    }
    samples_judge(&sizes_kb, "resident memory for each, KB", 48);
}

void footprint_when_idle(size_t runs)
{
    struct samples shares = {0};
    for (size_t run = 0; run < runs; run++) {
        struct house house;
        fill(&house, false);
        sleep(REST_S);
        double before_us = subject_cpu_us(house.server->child);
        sleep(IDLE_S);
        double used_us = subject_cpu_us(house.server->child) - before_us;
        samples_add(&shares, 100 * used_us / (IDLE_S * 1e6));
        empty(&house);
    }
    samples_judge(&shares, "% of a core", 0.5);
}
