/* The server's figures, in Prometheus's text format. */
#ifndef DAEMON_METRICS_H
#define DAEMON_METRICS_H

#include "net/net.h"

enum { HISTOGRAM_BOUNDS = 14 };

/* Of durations. A zeroed one is empty. */
struct histogram {
    uint64_t counts[HISTOGRAM_BOUNDS + 1];
    int64_t sum_us;
};

struct metrics {
    bool is_leader;
    struct core_counters core;
    struct net_counters net;
    size_t jobs;
    uint64_t dropped_log_lines;
    struct histogram commits, passes;
};

void metrics_observe(struct histogram *histogram, int64_t duration_us);
void metrics_write(const struct metrics *metrics, struct buf *out);

#endif
