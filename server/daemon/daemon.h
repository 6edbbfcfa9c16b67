/* Private to daemon/ and main.c: the running server, which joins the core to its sockets, its disk
 * and its workers. daemon.c builds and frees it, and loop.c runs it. */
#ifndef DAEMON_DAEMON_H
#define DAEMON_DAEMON_H

#include <openssl/ssl.h>

#include "daemon/core_time.h"
#include "daemon/flags.h"
#include "daemon/log.h"
#include "daemon/metrics.h"
#include "daemon/ports.h"
#include "net/transport/alarm.h"

enum { DAEMON_SIGNALS = 3, DAEMON_RANDOM_WORDS = 64 };

struct daemon {
    const struct flags *flags;
    struct log *log;
    struct event_base *base;
    struct core *core;
    struct store *store;
    struct shares shares;
    struct ports ports;
    struct net *net;
    SSL_CTX *certificate; /* for TLS connections from now on */
    struct workers *workers;
    struct site *site, *tls_site; /* NULL without --web, and without --web-tls */
    struct monitor *monitor;      /* NULL without --metrics */

    int wake_fd; /* other threads write to it */
    struct event *wake_event, *signal_events[DAEMON_SIGNALS];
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

    uint64_t random[DAEMON_RANDOM_WORDS];
    size_t random_left;
};

/* Restores what is stored and listens, adding to `banner` what to tell the operator. NULL, with
 * `why`, if it cannot. */
struct daemon *daemon_new(const struct flags *flags, struct buf *banner, struct buf *why);
void daemon_free(struct daemon *daemon);

/* log_write, in the form that the core, the store and the sockets call. */
void daemon_log(void *daemon, enum log_level level, const char *event, const char *const *fields);

#endif
