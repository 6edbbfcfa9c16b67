#include "daemon/daemon.h"

#include <errno.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/alloc.h"
#include "core/api/limits.h"
#include "daemon/banner.h"
#include "daemon/loop.h"
#include "daemon/monitor.h"
#include "daemon/workers.h"
#include "net/transport/certificate.h"
#include "net/transport/listener.h"
#include "proto/wire.h"
#include "store/store.h"

enum {
    STUCK_COMMIT_MS = 10 * SECOND_MS, /* /healthz fails after this */
    REFUSAL_SOCKETS = 4,              /* kept free, so that a full server can still say so */
};

void host_log(void *host, enum log_level level, const char *event, const char *const *fields)
{
    log_write(((struct host *)host)->log, level, event, fields);
}

static void wake_loop(void *host)
{
    eventfd_write(((struct host *)host)->wake_fd, 1);
}

static void on_wake(evutil_socket_t fd, short what, void *host)
{
    (void)what;
    eventfd_read(fd, &(eventfd_t){0});
    ((struct host *)host)->woken = true;
}

/* Waking the loop is all that it takes. */
static void on_alarm(void *host)
{
    (void)host;
}

static bool load_certificate(struct host *host, struct buf *why)
{
    SSL_CTX *certificate = certificate_load(host->flags->tls_cert, host->flags->tls_key, why);
    if (certificate)
        net_set_certificate(host->net, certificate);
    return certificate != NULL;
}

static void reload_certificate(struct host *host)
{
    struct buf why = {0};
    if (load_certificate(host, &why))
        log_write(host->log, LOG_LEVEL_INFO, "certificate_reloaded", NULL);
    else
        log_write(host->log, LOG_LEVEL_ERROR, "certificate_kept", LOG_FIELDS("why", why.data));
    buf_free(&why);
}

static void on_signal(evutil_socket_t number, short what, void *context)
{
    (void)what;
    struct host *host = context;
    if (number != SIGHUP)
        host->asked_to_stop = true;
    else if (host->flags->has_tls)
        reload_certificate(host);
}

static bool start_events(struct host *host, struct buf *why)
{
    static const int signals[HOST_SIGNALS] = {SIGTERM, SIGINT, SIGHUP};
    host->wake_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    host->base = host->wake_fd < 0 ? NULL : event_base_new();
    if (!host->base) {
        buf_printf(why, "cannot start the event loop: %s", strerror(errno));
        return false;
    }
    host->wake_event = event_new(host->base, host->wake_fd, EV_READ | EV_PERSIST, on_wake, host);
    event_add(host->wake_event, NULL);
    for (size_t i = 0; i < HOST_SIGNALS; i++) {
        host->signal_events[i] = evsignal_new(host->base, signals[i], on_signal, host);
        event_add(host->signal_events[i], NULL);
    }
    host->alarm = (struct alarm){.ring = on_alarm, .context = host};
    return true;
}

/* Raises the limit on descriptors, and returns how many of them connections may use. */
static size_t claim_sockets(void)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max}) == 0)
        limit.rlim_cur = limit.rlim_max;
    return limit.rlim_cur - MIN(limit.rlim_cur / 2, (rlim_t)RESERVED_DESCRIPTORS);
}

static size_t fit_connections(struct host *host, size_t sockets)
{
    size_t possible = sockets - MIN(sockets / 2, (size_t)REFUSAL_SOCKETS);
    if ((size_t)host->flags->max_connections <= possible)
        return (size_t)host->flags->max_connections;
    char count[sizeof "18446744073709551615"];
    snprintf(count, sizeof count, "%zu", possible);
    log_write(host->log, LOG_LEVEL_WARN, "few_descriptors", LOG_FIELDS("max_connections", count));
    return possible;
}

static void start_core_and_net(struct host *host)
{
    const struct flags *flags = host->flags;
    size_t sockets = claim_sockets();
    struct core_config config = core_default_config();
    config.grace_ms = flags->grace_s * SECOND_MS;
    config.idle_ms = flags->idle_s * SECOND_MS;
    config.max_connections = fit_connections(host, sockets);
    config.max_rooms = (size_t)flags->max_rooms;
    struct core_host calls = loop_core_host(host);
    host->core = core_new(&config, &calls, loop_now());
    shares_init(&host->shares, calls.random(host));
    host->net = net_new(&(struct net_config){
        .base = host->base,
        .core = host->core,
        .shares = &host->shares,
        .max_sockets = sockets,
        .max_terminals = (size_t)flags->max_terminals,
        .trusted = flags->trusted,
        .trusted_count = flags->trusted_count,
        .context = host,
        .log = host_log,
    });
}

static struct metrics measure(void *context)
{
    struct host *host = context;
    return (struct metrics){
        .core = core_counters(host->core),
        .net = net_counters(host->net),
        .jobs = host->jobs,
        .dropped_log_lines = log_dropped(host->log),
        .commits = host->commits,
        .passes = host->passes,
    };
}

static bool is_healthy(void *context)
{
    const struct host *host = context;
    bool stuck = host->committing && clock_ms() - host->committing_since_ms > STUCK_COMMIT_MS;
    return !host->stopping && !stuck;
}

static int listen_on(const struct endpoint *endpoint, const char *kind, struct buf *banner,
                     struct buf *why)
{
    int fd = listener_open(endpoint, why);
    if (fd >= 0) {
        struct address bound = listener_address(fd);
        banner_announce(banner, kind, &bound);
    }
    return fd;
}

static bool listen_for_tls(struct host *host, struct buf *banner, struct buf *why)
{
    if (!load_certificate(host, why))
        return false;
    int fd = listen_on(&host->flags->tls_listen, "tls ", banner, why);
    if (fd >= 0)
        net_listen_tls(host->net, fd);
    return fd >= 0;
}

static bool listen_for_metrics(struct host *host, struct buf *banner, struct buf *why)
{
    struct monitor_config config = {
        .base = host->base,
        .fd = listen_on(&host->flags->metrics, "metrics ", banner, why),
        .context = host,
        .measure = measure,
        .is_healthy = is_healthy,
    };
    if (config.fd >= 0)
        host->monitor = monitor_new(&config);
    return config.fd >= 0;
}

static void invite(int fd, struct buf *banner)
{
    struct address bound = listener_address(fd);
    struct ifaddrs *interfaces = NULL;
    getifaddrs(&interfaces);
    banner_invite(banner, &bound, interfaces);
    if (interfaces)
        freeifaddrs(interfaces);
}

static bool start_listening(struct host *host, struct buf *banner, struct buf *why)
{
    int fd = listen_on(&host->flags->listen, "", banner, why);
    if (fd < 0)
        return false;
    net_listen(host->net, fd);
    if (host->flags->has_tls && !listen_for_tls(host, banner, why))
        return false;
    if (host->flags->has_metrics && !listen_for_metrics(host, banner, why))
        return false;
    invite(fd, banner);
    return true;
}

static bool open_store(struct host *host, struct buf *why)
{
    struct store_config config = {
        .directory = host->flags->data,
        .max_bytes = host->flags->max_data_bytes,
        .context = host,
        .wake = wake_loop,
        .log = host_log,
    };
    host->store = store_open(&config, why);
    return host->store != NULL;
}

static bool appoint_operators(struct host *host, struct buf *why)
{
    for (size_t i = 0; i < host->flags->operator_count; i++) {
        const char *name = host->flags->operators[i];
        if (!core_appoint_operator(host->core, name)) {
            buf_printf(why,
                       "--operator cannot be \"%s\": there is no such account. Start without "
                       "the flag, register that name, and start again.",
                       name);
            return false;
        }
    }
    return true;
}

static bool start_workers(struct host *host, struct buf *why)
{
    struct workers_config config = {
        .threads = (size_t)host->flags->workers,
        .context = host,
        .wake = wake_loop,
    };
    host->workers = workers_new(&config, why);
    return host->workers != NULL;
}

static bool start(struct host *host, struct buf *banner, struct buf *why)
{
    if (sodium_init() < 0) {
        buf_add_text(why, "cannot start libsodium");
        return false;
    }
    if (!start_events(host, why) || !open_store(host, why) || !start_workers(host, why))
        return false;
    start_core_and_net(host);
    return start_listening(host, banner, why) && store_start(host->store, host->core, why) &&
           appoint_operators(host, why);
}

struct host *host_new(const struct flags *flags, struct buf *banner, struct buf *why)
{
    struct host *host = alloc_zeroed(1, sizeof *host);
    host->flags = flags;
    host->log = log_new(STDERR_FILENO, flags->log_level);
    host->wake_fd = -1;
    host->trim_ms = NEVER;
    if (!start(host, banner, why)) {
        host_free(host);
        return NULL;
    }
    core_restored(host->core, loop_now());
    log_write(host->log, LOG_LEVEL_INFO, "started",
              LOG_FIELDS("version", BGSERVER_VERSION, "data", flags->data));
    return host;
}

static void free_events(struct host *host)
{
    clock_set_alarm(&host->alarm, host->base, NEVER);
    for (size_t i = 0; i < HOST_SIGNALS; i++)
        event_free(host->signal_events[i]);
    event_free(host->wake_event);
    event_base_free(host->base);
}

void host_free(struct host *host)
{
    if (host->monitor)
        monitor_free(host->monitor);
    if (host->net)
        net_free(host->net);
    if (host->workers)
        workers_free(host->workers);
    if (host->store)
        store_close(host->store);
    if (host->core)
        core_free(host->core);
    shares_free(&host->shares);
    if (host->base)
        free_events(host);
    if (host->wake_fd >= 0)
        close(host->wake_fd);
    log_free(host->log);
    free(host);
}
