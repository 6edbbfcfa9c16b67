/* Private to daemon/ and main.c: the running server, which joins the core to its sockets, its disk
 * and its workers. daemon.c builds and frees it, and loop.c runs it. */
#ifndef DAEMON_DAEMON_H
#define DAEMON_DAEMON_H

#include <openssl/ssl.h>

#include "daemon/flags.h"
#include "daemon/log.h"
#include "daemon/metrics.h"
#include "daemon/ports.h"
#include "daemon/role.h"
#include "net/transport/alarm.h"
#include "store/config.h"

enum { DAEMON_SIGNALS = 3 };

struct daemon {
    const struct flags *flags;
    struct log *log;
    struct event_base *base;
    struct core_config core_config;
    struct role role;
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
    bool stopping, failed;
    struct histogram commits, passes;
};

/* Listens, and restores what is stored or begins to join its cluster, adding to `banner` what to
 * tell the operator. NULL, with `why`, if it cannot. */
struct daemon *daemon_new(const struct flags *flags, struct buf *banner, struct buf *why);
void daemon_free(struct daemon *daemon);

/* log_write, in the form that the core, the store and the sockets call. */
void daemon_log(void *daemon, enum log_level level, const char *event, const char *const *fields);
/* Has the loop make a pass; from any thread. */
void daemon_wake(void *daemon);
/* What a store is opened with. */
struct store_config daemon_store_config(struct daemon *daemon);
/* The calls of a driver that reach this server's own connections. */
struct core_driver daemon_connections(void);
/* Those of --operator. A name that has no account is withheld from strangers; returns one such, or
 * NULL. */
const char *daemon_appoint_operators(const struct daemon *daemon, struct core *core);

#endif
