#include "daemon/daemon.h"

#include <errno.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/alloc.h"
#include "cluster/envelope.h"
#include "daemon/authority.h"
#include "daemon/limits.h"
#include "daemon/monitor.h"
#include "daemon/node.h"
#include "daemon/single.h"
#include "daemon/workers.h"
#include "net/transport/certificate.h"
#include "net/transport/limits.h"
#include "net/transport/tls.h"
#include "net/web/site.h"
#include "proto/wire.h"
#include "store/sqlite/sqlite_store.h"
#include "store/store.h"

enum {
    REFUSAL_SOCKETS = 4, /* kept free, so that a full server can still say so */
    VISITORS_SHARE = 8,  /* at most this fraction of sockets, for each port of the page */
};

void daemon_log(void *daemon, enum log_level level, const char *event, const char *const *fields)
{
    log_write(((struct daemon *)daemon)->log, level, event, fields);
}

void daemon_wake(void *daemon)
{
    eventfd_write(((struct daemon *)daemon)->wake_fd, 1);
}

static void on_wake(evutil_socket_t fd, short what, void *daemon)
{
    (void)what;
    eventfd_read(fd, &(eventfd_t){0});
    ((struct daemon *)daemon)->woken = true;
}

/* Waking the loop is all that it takes. */
static void on_alarm(void *daemon)
{
    (void)daemon;
}

static bool load_certificate(struct daemon *daemon, struct buf *why)
{
    SSL_CTX *certificate = certificate_load(daemon->flags->tls_cert, daemon->flags->tls_key, why);
    if (!certificate)
        return false;
    SSL_CTX_free(daemon->certificate);
    daemon->certificate = certificate;
    return true;
}

static void reload_certificate(struct daemon *daemon)
{
    struct buf why = {0};
    if (load_certificate(daemon, &why))
        log_write(daemon->log, LOG_LEVEL_INFO, "certificate_reloaded", NULL);
    else
        log_write(daemon->log, LOG_LEVEL_ERROR, "certificate_kept", LOG_FIELDS("why", why.data));
    buf_free(&why);
}

static void on_signal(evutil_socket_t number, short what, void *context)
{
    (void)what;
    struct daemon *daemon = context;
    if (number != SIGHUP)
        daemon->asked_to_stop = true;
    else if (daemon->flags->tls_cert)
        reload_certificate(daemon);
}

static bool start_events(struct daemon *daemon, struct buf *why)
{
    static const int signals[DAEMON_SIGNALS] = {SIGTERM, SIGINT, SIGHUP};
    daemon->wake_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    daemon->base = daemon->wake_fd < 0 ? NULL : event_base_new();
    if (!daemon->base) {
        buf_printf(why, "cannot start the event loop: %s", strerror(errno));
        return false;
    }
    daemon->wake_event =
        event_new(daemon->base, daemon->wake_fd, EV_READ | EV_PERSIST, on_wake, daemon);
    event_add(daemon->wake_event, NULL);
    for (size_t i = 0; i < DAEMON_SIGNALS; i++) {
        daemon->signal_events[i] = evsignal_new(daemon->base, signals[i], on_signal, daemon);
        event_add(daemon->signal_events[i], NULL);
    }
    daemon->alarm = (struct alarm){.ring = on_alarm, .context = daemon};
    return true;
}

/* Raises the limit on descriptors, and returns how many of them connections may use. */
static size_t claim_sockets(void)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max}) == 0)
        limit.rlim_cur = limit.rlim_max;
    size_t sockets = limit.rlim_cur - MIN(limit.rlim_cur / 2, (rlim_t)RESERVED_DESCRIPTORS);
    return MIN(sockets, (size_t)CONN_SLOTS);
}

static size_t fit_connections(struct daemon *daemon, size_t sockets)
{
    size_t possible = sockets - MIN(sockets / 2, (size_t)REFUSAL_SOCKETS);
    if ((size_t)daemon->flags->max_connections <= possible)
        return (size_t)daemon->flags->max_connections;
    char count[sizeof "18446744073709551615"];
    snprintf(count, sizeof count, "%zu", possible);
    log_write(daemon->log, LOG_LEVEL_WARN, "few_descriptors", LOG_FIELDS("max_connections", count));
    return possible;
}

static void configure_core(struct daemon *daemon, size_t sockets)
{
    const struct flags *flags = daemon->flags;
    struct core_config *config = &daemon->core_config;
    *config = core_default_config();
    config->grace_ms = flags->grace_s * SECOND_MS;
    config->idle_ms = flags->idle_s * SECOND_MS;
    /* A leader's core counts the connections of every node. */
    config->max_connections =
        flags->postgres ? (size_t)flags->max_connections : fit_connections(daemon, sockets);
    config->max_rooms = (size_t)flags->max_rooms;
    config->page = daemon->ports.page;
}

static void start_net(struct daemon *daemon, size_t sockets)
{
    const struct flags *flags = daemon->flags;
    daemon->net = net_new(&(struct net_config){
        .base = daemon->base,
        .upstream = daemon->role.upstream,
        .shares = &daemon->shares,
        .max_sockets = sockets,
        .max_terminals = (size_t)flags->max_terminals,
        .share = flags->share.given ? &flags->share.at : NULL,
        .trusted = flags->trusted,
        .proxies = flags->proxies,
        .page = daemon->ports.page,
        .context = daemon,
        .log = daemon_log,
    });
}

struct core_driver daemon_connections(void)
{
    return (struct core_driver){
        .send = net_send,
        .input_age_ms = net_input_age_ms,
        .is_behind = net_is_behind,
        .wake = net_wake,
        .hang_up = net_hang_up,
    };
}

static struct metrics measure(void *context)
{
    struct daemon *daemon = context;
    const struct authority *authority = daemon->role.ops->authority(daemon->role.self);
    return (struct metrics){
        .is_leader = authority && !authority->stopping,
        .core = authority ? core_counters(authority->core) : (struct core_counters){0},
        .net = net_counters(daemon->net),
        .jobs = authority ? authority->jobs : 0,
        .dropped_log_lines = log_dropped(daemon->log),
        .commits = daemon->commits,
        .passes = daemon->passes,
    };
}

static bool is_healthy(void *context)
{
    const struct daemon *daemon = context;
    return !daemon->stopping && daemon->role.ops->is_healthy(daemon->role.self);
}

static struct site *open_site(struct daemon *daemon, enum port port, size_t max_visitors)
{
    struct http_config config = {
        .base = daemon->base,
        .net = daemon->net,
        .shares = &daemon->shares,
        .proxies = &daemon->flags->proxies,
        .max_visitors = max_visitors,
        .fd = daemon->ports.fds[port],
        .certificate = port == PORT_WEB_TLS ? &daemon->certificate : NULL,
        .context = daemon,
    };
    return config.fd < 0 ? NULL : site_new(&config, is_healthy);
}

static struct monitor *open_monitor(struct daemon *daemon)
{
    struct monitor_config config = {
        .base = daemon->base,
        .fd = daemon->ports.fds[PORT_METRICS],
        .context = daemon,
        .measure = measure,
        .is_healthy = is_healthy,
    };
    return config.fd < 0 ? NULL : monitor_new(&config);
}

/* `store` is NULL for a node of a cluster. */
static bool start_serving(struct daemon *daemon, struct store *store, struct buf *why)
{
    const int *fds = daemon->ports.fds;
    size_t sockets = claim_sockets();
    size_t visitors = MIN(MAX(sockets / VISITORS_SHARE, 1), (size_t)MAX_VISITORS);
    size_t sites = (size_t)(fds[PORT_WEB] >= 0) + (size_t)(fds[PORT_WEB_TLS] >= 0);
    configure_core(daemon, sockets - sites * visitors);
    daemon->role = store ? single_new(daemon, store, why) : node_new(daemon, why);
    if (!daemon->role.ops)
        return false;
    start_net(daemon, sockets - sites * visitors);
    net_listen(daemon->net, fds[PORT_GAME], channel_new_plain, NULL);
    if (fds[PORT_GAME_TLS] >= 0)
        net_listen(daemon->net, fds[PORT_GAME_TLS], tls_new_channel, &daemon->certificate);
    daemon->site = open_site(daemon, PORT_WEB, visitors);
    daemon->tls_site = open_site(daemon, PORT_WEB_TLS, visitors);
    daemon->monitor = open_monitor(daemon);
    return true;
}

struct store_config daemon_store_config(struct daemon *daemon)
{
    return (struct store_config){
        .directory = daemon->flags->data,
        .max_bytes = daemon->flags->max_data_bytes,
        .context = daemon,
        .wake = daemon_wake,
        .log = daemon_log,
    };
}

const char *daemon_appoint_operators(const struct daemon *daemon, struct core *core)
{
    const char *unknown = NULL;
    for (size_t i = daemon->flags->operators.count; i-- > 0;) {
        if (core_appoint_operator(core, daemon->flags->operators.items[i]))
            continue;
        unknown = daemon->flags->operators.items[i];
        core_withhold_name(core, unknown);
    }
    return unknown;
}

static bool start_workers(struct daemon *daemon, struct buf *why)
{
    struct workers_config config = {
        .threads = (size_t)daemon->flags->workers,
        .context = daemon,
        .wake = daemon_wake,
    };
    daemon->workers = workers_new(&config, why);
    return daemon->workers != NULL;
}

static bool start(struct daemon *daemon, struct buf *banner, struct buf *why)
{
    if (sodium_init() < 0) {
        buf_add_text(why, "cannot start libsodium");
        return false;
    }
    shares_init(&daemon->shares, randombytes_random());
    if (!start_events(daemon, why))
        return false;
    struct store_config config = daemon_store_config(daemon);
    struct store *store = daemon->flags->postgres ? NULL : sqlite_store_open(&config, why);
    if (why->len == 0 && start_workers(daemon, why) &&
        (!daemon->flags->tls_cert || load_certificate(daemon, why)) &&
        ports_open(&daemon->ports, daemon->flags, banner, why))
        return start_serving(daemon, store, why);
    store_close(store);
    return false;
}

struct daemon *daemon_new(const struct flags *flags, struct buf *banner, struct buf *why)
{
    struct daemon *daemon = alloc_zeroed(1, sizeof *daemon);
    daemon->flags = flags;
    daemon->log = log_new(STDERR_FILENO, flags->log_level);
    daemon->wake_fd = -1;
    if (!start(daemon, banner, why)) {
        daemon_free(daemon);
        return NULL;
    }
    log_write(daemon->log, LOG_LEVEL_INFO, "started",
              LOG_FIELDS("version", BGSERVER_VERSION, "data",
                         flags->postgres ? "postgres" : flags->data));
    return daemon;
}

static void free_events(struct daemon *daemon)
{
    alarm_set(&daemon->alarm, daemon->base, NEVER);
    for (size_t i = 0; i < DAEMON_SIGNALS; i++)
        event_free(daemon->signal_events[i]);
    event_free(daemon->wake_event);
    event_base_free(daemon->base);
}

void daemon_free(struct daemon *daemon)
{
    if (daemon->monitor)
        monitor_free(daemon->monitor);
    if (daemon->site)
        site_free(daemon->site);
    if (daemon->tls_site)
        site_free(daemon->tls_site);
    if (daemon->net)
        net_free(daemon->net);
    if (daemon->workers)
        workers_free(daemon->workers);
    if (daemon->role.ops)
        daemon->role.ops->free(daemon->role.self);
    shares_free(&daemon->shares);
    if (daemon->base)
        free_events(daemon);
    if (daemon->wake_fd >= 0)
        close(daemon->wake_fd);
    log_free(daemon->log);
    SSL_CTX_free(daemon->certificate);
    free(daemon);
}
