/* The HTTP server of --metrics: /healthz and /metrics. */
#ifndef DAEMON_MONITOR_H
#define DAEMON_MONITOR_H

#include "daemon/metrics.h"

struct monitor_config {
    struct event_base *base;
    int fd; /* from listener_open; it is taken over */
    void *context;
    struct metrics (*measure)(void *context);
    bool (*is_healthy)(void *context);
};

struct monitor;

struct monitor *monitor_new(const struct monitor_config *config);
/* Once the loop will not run again. */
void monitor_free(struct monitor *monitor);

#endif
