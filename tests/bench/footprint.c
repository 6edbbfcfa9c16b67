/* What connections cost while they do nothing: memory, and CPU. */
#include <unistd.h>

#include "tests/bench/scenarios.h"
#include "tests/bench/subject.h"
#include "tests/bench/tables.h"

/* The wait takes in a round of TCP keepalives. */
enum { CONNECTIONS = 15000, IDLE_S = 20 };

/* Seats everyone, has them play a round, and then takes a figure. */
static double with_full_house(double (*measure)(const struct child *child, double empty_kb))
{
    struct server *server = server_start(TRUSTING);
    double empty_kb = subject_resident_kb(server->child);
    struct crowd crowd = crowd_new();
    struct tables *tables = tables_open(&crowd, AT_BGSERVER, server->port, CONNECTIONS / 2);
    tables_race(tables, ROUND_MOVES);
    tables_settle(tables);
    double figure = measure(server->child, empty_kb);
    tables_race(tables, 1); /* all must still be there */
    tables_close(tables);
    crowd_free(&crowd);
    server_finish(server);
    return figure;
}

static double kb_by_connection(const struct child *child, double empty_kb)
{
    return (subject_resident_kb(child) - empty_kb) / CONNECTIONS;
}

void footprint_of_programs(size_t runs)
{
    struct samples sizes_kb = {0};
    for (size_t run = 0; run < runs; run++)
        samples_add(&sizes_kb, with_full_house(kb_by_connection));
    samples_judge(&sizes_kb, "resident memory for each, KB", 3);
}

static double idle_percent(const struct child *child, double empty_kb)
{
    (void)empty_kb;
    double before_us = subject_cpu_us(child);
    sleep(IDLE_S);
    return 100 * (subject_cpu_us(child) - before_us) / (IDLE_S * 1e6);
}

void footprint_when_idle(size_t runs)
{
    struct samples shares = {0};
    for (size_t run = 0; run < runs; run++)
        samples_add(&shares, with_full_house(idle_percent));
    samples_judge(&shares, "% of a core", 0.5);
}
