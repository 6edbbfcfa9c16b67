#include "daemon/flags.h"

#include <sched.h>

#include "base/alloc.h"
#include "base/text.h"
#include "core/api/limits.h"
#include "daemon/limits.h"
#include "daemon/log.h"
#include "os/cmdline.h"
#include "proto/wire.h"

enum { KB = 1024, MB = 1024 * KB, GB = 1024 * MB, MAX_SECONDS = 365 * DAY_S, MAX_COUNT = 10000000 };

static bool read_size(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    (void)flag;
    static const char *const suffixes[] = {"", "k", "kb", "m", "mb", "g", "gb", NULL};
    static const int64_t units[] = {MB, KB, KB, MB, MB, GB, GB};
    char *suffix;
    long long count = strtoll(value, &suffix, 10);
    int unit = text_index(suffixes, suffix);
    if (unit < 0 || count < 1 || count > INT64_MAX / units[unit]) {
        buf_add_text(why, "Give a number of megabytes, or a size such as 500K, 200M or 8G.");
        return false;
    }
    *(int64_t *)field = count * units[unit];
    return true;
}

/* A port that is left out stays as it was. */
static bool read_endpoint(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    struct port_flag *port = field;
    /* The resolver would take a bare port for an IPv4 address. */
    const char *fault = value[strspn(value, "0123456789")] == '\0'
                            ? "Give HOST:PORT, or :PORT for every interface."
                            : endpoint_parse(&port->at, value, port->at.port);
    (void)flag;
    if (fault)
        buf_add_text(why, fault);
    port->given = true;
    return !fault;
}

static bool read_level(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    (void)flag;
    int level = text_index(log_level_names, value);
    if (level < 0)
        buf_add_text(why, "Give debug, info, warn or error.");
    else
        *(enum log_level *)field = (enum log_level)level;
    return level >= 0;
}

static bool read_address(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    (void)flag;
    struct ip_address address;
    if (!ip_address_parse(&address, value)) {
        buf_add_text(why, "Give a numeric address, such as 127.0.0.1 or ::1.");
        return false;
    }
    ip_list_add(field, &address);
    return true;
}

#define AT(name) offsetof(struct flags, name)

static const struct flag table[] = {
    {"listen", "HOST:PORT", read_endpoint, AT(listen),
     .help = "where to listen (default: every interface, port 7611)"},
    {"web", "HOST:PORT", read_endpoint, AT(web), .help = "serve the page for browsers here"},
    {"share", "HOST:PORT", read_endpoint, AT(share),
     .help = "the address that telnet users are told to give friends"},
    {"data", "DIR", cmdline_text, AT(data),
     .help = "what to keep data in (default: $XDG_DATA_HOME/bgserver)"},
    {"grace", "SECONDS", cmdline_number, AT(grace_s), "how long a seat waits for someone away",
     MAX_SECONDS, DEFAULT_GRACE_S},
    {"idle", "SECONDS", cmdline_number, AT(idle_s), "how long a turn with no clock may take",
     MAX_SECONDS, DEFAULT_IDLE_S},
    {"trust", "ADDRESS", read_address, AT(trusted),
     .help = "lift rate and address limits for it; may be repeated"},
    {"proxy", "ADDRESS", read_address, AT(proxies),
     .help = "believe it on who is behind it; may be repeated"},
    {"operator", "NAME", cmdline_texts, AT(operators),
     .help = "make an existing account one; may be repeated"},
    {"tls-listen", "HOST:PORT", read_endpoint, AT(tls_listen), .help = "also serve TLS here"},
    {"web-tls", "HOST:PORT", read_endpoint, AT(web_tls), .help = "serve the page here, over TLS"},
    {"tls-cert", "FILE", cmdline_text, AT(tls_cert),
     .help = "the certificate chain, in PEM; SIGHUP reloads it"},
    {"tls-key", "FILE", cmdline_text, AT(tls_key), .help = "its private key, in PEM"},
    {"metrics", "HOST:PORT", read_endpoint, AT(metrics),
     .help = "serve /healthz and /metrics here, over HTTP"},
    {"log-level", "LEVEL", read_level, AT(log_level),
     .help = "debug, info (the default), warn or error"},
    {"workers", "N", cmdline_number, AT(workers), "threads for bots (default: 2, or 1 on one core)",
     .max = MAX_WORKERS},
    {"max-connections", "N", cmdline_number, AT(max_connections), "how many may be connected",
     MAX_COUNT, DEFAULT_MAX_CONNECTIONS},
    {"max-terminals", "N", cmdline_number, AT(max_terminals), "how many of those with no client",
     MAX_COUNT, DEFAULT_MAX_TERMINALS},
    {"max-rooms", "N", cmdline_number, AT(max_rooms), "how many rooms may be open", MAX_COUNT,
     DEFAULT_MAX_ROOMS},
    {"max-data", "SIZE", read_size, AT(max_data_bytes), "MB to keep, or with K, M or G",
     .usual = DEFAULT_MAX_DATA_MB},
    {"postgres", "CONNINFO", cmdline_text, AT(postgres),
     .help = "be a node of the cluster whose data is there"},
    {"redis", "HOST:PORT", read_endpoint, AT(redis), .help = "and whose messages go through there"},
    {"backup", "FILE", cmdline_text, AT(backup),
     .help = "copy the database, even one in use, and exit"},
    {"copy-to-postgres", "CONNINFO", cmdline_text, AT(copy_to_postgres),
     .help = "copy the data to PostgreSQL, and exit"},
    {"help", NULL, cmdline_switch, AT(help), .help = "show this, and exit"},
    {"version", NULL, cmdline_switch, AT(version), .help = "show the version, and exit"},
    {0},
};

void flags_write_help(struct buf *out)
{
    buf_add_text(out, "Usage: bgserver [FLAG]...\n"
                      "Serves turn-based board games to bgclient, telnet and programs.\n\n");
    cmdline_write_help(table, out);
}

static bool choose_data(struct flags *flags, struct buf *why)
{
    const char *base = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (base && base[0] == '/') {
        buf_printf(&flags->usual_data, "%s/bgserver", base);
    } else if (home && home[0]) {
        buf_printf(&flags->usual_data, "%s/.local/share/bgserver", home);
    } else {
        buf_add_text(why, "Give --data DIR, as neither XDG_DATA_HOME nor HOME is set.");
        return false;
    }
    flags->data = flags->usual_data.data;
    return true;
}

static int64_t usual_workers(void)
{
    cpu_set_t usable;
    int cores = sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
    return MIN(cores, DEFAULT_MAX_WORKERS);
}

bool flags_read(struct flags *flags, const char *const *arguments, struct buf *why)
{
    *flags = (struct flags){
        .listen.at.port = DEFAULT_PORT,
        .tls_listen.at.port = DEFAULT_PORT,
        .share.at.port = DEFAULT_PORT,
        .web.at.port = DEFAULT_WEB_PORT,
        .web_tls.at.port = HTTPS_PORT,
        .redis.at.port = REDIS_PORT,
        .metrics.at.port = DEFAULT_PORT,
        .grace_s = DEFAULT_GRACE_S,
        .idle_s = DEFAULT_IDLE_S,
        .workers = usual_workers(),
        .max_connections = DEFAULT_MAX_CONNECTIONS,
        .max_terminals = DEFAULT_MAX_TERMINALS,
        .max_rooms = DEFAULT_MAX_ROOMS,
        .max_data_bytes = (int64_t)DEFAULT_MAX_DATA_MB * MB,
        .log_level = LOG_LEVEL_INFO,
    };
    if (!cmdline_read(table, arguments, flags, NULL, why))
        return false;
    if (flags->help || flags->version)
        return true;
    bool serves_tls = flags->tls_listen.given || flags->web_tls.given;
    if (serves_tls != (flags->tls_cert != NULL) || serves_tls != (flags->tls_key != NULL)) {
        buf_add_text(why, "--tls-cert and --tls-key go together, with --tls-listen or --web-tls.");
        return false;
    }
    if (flags->redis.given != (flags->postgres != NULL)) {
        buf_add_text(why, "--postgres and --redis go together: give both.");
        return false;
    }
    if (flags->postgres && (flags->backup || flags->copy_to_postgres)) {
        buf_add_text(
            why, "--backup and --copy-to-postgres read a data directory, and take no --postgres.");
        return false;
    }
    return flags->data || flags->postgres || choose_data(flags, why);
}

void flags_free(struct flags *flags)
{
    buf_free(&flags->usual_data);
    free(flags->trusted.items);
    free(flags->proxies.items);
    vec_free(&flags->operators);
}
