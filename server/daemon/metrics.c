#include "daemon/metrics.h"

#include "proto/wire.h"

static const int64_t bounds_us[HISTOGRAM_BOUNDS] = {
    100, 250, 500, 1000, 2500, 5000, 10000, 25000, 50000, 100000, 250000, 500000, 1000000, 5000000,
};

void metrics_observe(struct histogram *histogram, int64_t duration_us)
{
    size_t bucket = 0;
    while (bucket < HISTOGRAM_BOUNDS && duration_us > bounds_us[bucket])
        bucket++;
    histogram->counts[bucket]++;
    histogram->sum_us += duration_us;
}

static void describe(struct buf *out, const char *name, const char *type, const char *help)
{
    buf_printf(out, "# HELP bgserver_%s %s\n# TYPE bgserver_%s %s\n", name, help, name, type);
}

static void write_gauge(struct buf *out, const char *name, size_t value, const char *help)
{
    describe(out, name, "gauge", help);
    buf_printf(out, "bgserver_%s %zu\n", name, value);
}

static void write_counter(struct buf *out, const char *name, uint64_t value, const char *help)
{
    describe(out, name, "counter", help);
    buf_printf(out, "bgserver_%s %llu\n", name, (unsigned long long)value);
}

static double to_seconds(int64_t us)
{
    return (double)us / 1e6;
}

static void write_histogram(struct buf *out, const char *name, const struct histogram *histogram,
                            const char *help)
{
    describe(out, name, "histogram", help);
    unsigned long long count = 0;
    for (size_t i = 0; i < HISTOGRAM_BOUNDS; i++) {
        count += histogram->counts[i];
        buf_printf(out, "bgserver_%s_bucket{le=\"%g\"} %llu\n", name, to_seconds(bounds_us[i]),
                   count);
    }
    count += histogram->counts[HISTOGRAM_BOUNDS];
    buf_printf(out, "bgserver_%s_bucket{le=\"+Inf\"} %llu\n", name, count);
    buf_printf(out, "bgserver_%s_sum %.6f\n", name, to_seconds(histogram->sum_us));
    buf_printf(out, "bgserver_%s_count %llu\n", name, count);
}

static void write_core(struct buf *out, const struct core_counters *core)
{
    write_gauge(out, "connections", core->connections, "Open connections.");
    write_gauge(out, "players", core->players, "Players who are logged in.");
    write_gauge(out, "rooms", core->rooms, "Open rooms.");
    write_counter(out, "requests_total", core->requests, "Requests received.");
    write_counter(out, "moves_total", core->moves, "Moves made.");
    write_counter(out, "rounds_total", core->rounds, "Rounds finished.");
    write_counter(out, "states_built_total", core->states_built, "State events serialised.");
    write_counter(out, "states_sent_total", core->states_sent, "State events sent.");
    describe(out, "refusals_total", "counter", "Errors and byes sent, by code.");
    for (enum code code = CODE_OK + 1; code < CODE_UNKNOWN; code++)
        buf_printf(out, "bgserver_refusals_total{code=\"%s\"} %llu\n", code_name(code),
                   (unsigned long long)core->refusals[code]);
}

static void write_net(struct buf *out, const struct net_counters *net)
{
    write_gauge(out, "sockets", net->sockets, "Connections, with those that are closing.");
    write_gauge(out, "terminals", net->terminals, "Connections of people with no client.");
    write_gauge(out, "unsent_bytes", net->unsent_bytes, "Output that waits for slow readers.");
    write_counter(out, "accepted_total", net->accepted, "Connections accepted.");
}

void metrics_write(const struct metrics *metrics, struct buf *out)
{
    describe(out, "build_info", "gauge", "The version, as a label.");
    buf_add_text(out, "bgserver_build_info{version=\"" BGSERVER_VERSION "\"} 1\n");
    write_gauge(out, "leader", metrics->is_leader, "Whether this server runs the core.");
    write_core(out, &metrics->core);
    write_net(out, &metrics->net);
    write_gauge(out, "jobs", metrics->jobs, "Searches, password hashes and queries not yet done.");
    write_counter(out, "dropped_log_lines_total", metrics->dropped_log_lines,
                  "Log lines past their rate, or that standard error had no room for.");
    write_histogram(out, "commit_seconds", &metrics->commits, "Time to put one batch on disk.");
    write_histogram(out, "loop_seconds", &metrics->passes, "Work in one pass of the event loop.");
}
