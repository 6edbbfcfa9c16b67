/* Private to host/ and main.c: the running server, which joins the core to its sockets, its disk
 * and its workers. host.c builds and frees it, and loop.c runs it. */
#ifndef DAEMON_DAEMON_H
#define DAEMON_DAEMON_H

#include "daemon/core_time.h"
#include "daemon/flags.h"
#include "daemon/log.h"
#include "daemon/metrics.h"
#include "net/transport/clock.h"

enum { HOST_SIGNALS = 3, HOST_RANDOM_WORDS = 64 };

struct host {
    const struct flags *flags;
    struct log *log;
    struct event_base *base;
    struct core *core;
    struct store *store;
    struct shares shares;
    struct net *net;
    struct workers *workers;
    struct monitor *monitor; /* NULL without --metrics */

    int wake_fd; /* other threads write to it */
    struct event *wake_event, *signal_events[HOST_SIGNALS];
    struct alarm alarm;
    bool woken, asked_to_stop;

    size_t jobs;         /* that are not back yet */
    size_t open_records; /* in the open batch */
    bool committing, stopping, failed;
    int64_t committing_since_ms;
    int64_t gather_until_ms; /* the open batch is not committed before this */
    int64_t trim_ms;         /* when the memory of a rush is to be given back, or NEVER */
    struct core_time time;
    struct histogram commits, passes;

    uint64_t random[HOST_RANDOM_WORDS];
    size_t random_left;
};

/* Restores what is stored and listens, adding to `banner` what to tell the operator. NULL, with
 * `why`, if it cannot. */
struct host *host_new(const struct flags *flags, struct buf *banner, struct buf *why);
void host_free(struct host *host);

/* log_write, in the form that the core, the store and the sockets call. */
void host_log(void *host, enum log_level level, const char *event, const char *const *fields);

#endif
