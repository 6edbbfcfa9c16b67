#include "daemon/flags.h"

#include <sched.h>

#include "base/alloc.h"
#include "base/text.h"
#include "core/api/limits.h"
#include "daemon/log.h"
#include "proto/wire.h"

enum { KB = 1024, MB = 1024 * KB, GB = 1024 * MB, MAX_SECONDS = 365 * DAY_S, MAX_COUNT = 10000000 };

struct flag;

/* Stores `value` in `field`; or returns false and says what was wanted. */
typedef bool reader(const struct flag *flag, void *field, const char *value, struct buf *why);

struct flag {
    const char *name;
    const char *value; /* as the help shows it; NULL if it takes none */
    reader *read;
    size_t field; /* where in struct flags */
    const char *help;
    int64_t max, usual; /* of a number; `usual` is its default, unless 0 */
};

static bool read_switch(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    (void)flag, (void)value, (void)why;
    *(bool *)field = true;
    return true;
}

static bool read_path(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    (void)flag, (void)why;
    *(const char **)field = value;
    return true;
}

static bool read_number(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    if (text_to_int(value, 1, flag->max, field))
        return true;
    buf_printf(why, "Give a whole number from 1 to %lld.", (long long)flag->max);
    return false;
}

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

static bool read_endpoint(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    /* The resolver would take a bare port for an IPv4 address. */
    const char *fault = value[strspn(value, "0123456789")] == '\0'
                            ? "Give HOST:PORT, or :PORT for every interface."
                            : endpoint_parse(field, value, DEFAULT_PORT);
    (void)flag;
    if (fault)
        buf_add_text(why, fault);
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

static bool read_trusted(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    (void)flag;
    struct flags *flags = CONTAINER_OF(field, struct flags, trusted);
    struct address address;
    if (!address_parse(&address, value)) {
        buf_add_text(why, "Give a numeric address, such as 127.0.0.1 or ::1.");
        return false;
    }
    flags->trusted = alloc_resize(flags->trusted, flags->trusted_count + 1, sizeof address);
    flags->trusted[flags->trusted_count++] = address;
    return true;
}

static bool read_operator(const struct flag *flag, void *field, const char *value, struct buf *why)
{
    (void)flag, (void)why;
    struct flags *flags = CONTAINER_OF(field, struct flags, operators);
    flags->operators = alloc_resize(flags->operators, flags->operator_count + 1, sizeof value);
    flags->operators[flags->operator_count++] = value;
    return true;
}

#define AT(name) offsetof(struct flags, name)

static const struct flag table[] = {
    {"--listen", "HOST:PORT", read_endpoint, AT(listen),
     .help = "where to listen (default: every interface, port 7611)"},
    {"--data", "DIR", read_path, AT(data),
     .help = "what to keep data in (default: $XDG_DATA_HOME/bgserver)"},
    {"--grace", "SECONDS", read_number, AT(grace_s), "how long a seat waits for someone away",
     MAX_SECONDS, DEFAULT_GRACE_S},
    {"--idle", "SECONDS", read_number, AT(idle_s), "how long a turn with no clock may take",
     MAX_SECONDS, DEFAULT_IDLE_S},
    {"--trust", "ADDRESS", read_trusted, AT(trusted),
     .help = "lift rate and address limits for it; may be repeated"},
    {"--operator", "NAME", read_operator, AT(operators),
     .help = "make an existing account one; may be repeated"},
    {"--tls-listen", "HOST:PORT", read_endpoint, AT(tls_listen), .help = "also serve TLS here"},
    {"--tls-cert", "FILE", read_path, AT(tls_cert),
     .help = "its certificate chain, in PEM; SIGHUP reloads it"},
    {"--tls-key", "FILE", read_path, AT(tls_key), .help = "its private key, in PEM"},
    {"--metrics", "HOST:PORT", read_endpoint, AT(metrics),
     .help = "serve /healthz and /metrics here, over HTTP"},
    {"--log-level", "LEVEL", read_level, AT(log_level),
     .help = "debug, info (the default), warn or error"},
    {"--workers", "N", read_number, AT(workers), "threads for bots (default: 2, or 1 on one core)",
     .max = MAX_WORKERS},
    {"--max-connections", "N", read_number, AT(max_connections), "how many may be connected",
     MAX_COUNT, DEFAULT_MAX_CONNECTIONS},
    {"--max-terminals", "N", read_number, AT(max_terminals), "how many of those with no client",
     MAX_COUNT, DEFAULT_MAX_TERMINALS},
    {"--max-rooms", "N", read_number, AT(max_rooms), "how many rooms may be open", MAX_COUNT,
     DEFAULT_MAX_ROOMS},
    {"--max-data", "SIZE", read_size, AT(max_data_bytes), "MB to keep, or with K, M or G",
     .usual = DEFAULT_MAX_DATA_MB},
    {"--backup", "FILE", read_path, AT(backup),
     .help = "copy the database, even one in use, and exit"},
    {"--help", NULL, read_switch, AT(help), .help = "show this, and exit"},
    {"--version", NULL, read_switch, AT(version), .help = "show the version, and exit"},
};

void flags_write_help(struct buf *out)
{
    enum { FLAG_COLUMNS = 22 };
    buf_add_text(out, "Usage: bgserver [FLAG]...\n"
                      "Serves turn-based board games to bgclient, telnet and programs.\n\n");
    for (const struct flag *flag = table; flag < table + COUNT_OF(table); flag++) {
        buf_printf(out, "  %s %-*s%s", flag->name, FLAG_COLUMNS - (int)strlen(flag->name),
                   flag->value ? flag->value : "", flag->help);
        if (flag->usual)
            buf_printf(out, " (default: %lld)", (long long)flag->usual);
        buf_add_char(out, '\n');
    }
}

static const struct flag *find_flag(const char *name, size_t len)
{
    for (const struct flag *flag = table; flag < table + COUNT_OF(table); flag++) {
        if (strlen(flag->name) == len && strncmp(flag->name, name, len) == 0)
            return flag;
    }
    return NULL;
}

static bool read_value(struct flags *flags, const struct flag *flag, const char *value,
                       struct buf *why)
{
    if (flag->value && (!value || !*value)) {
        buf_printf(why, "%s needs a value: %s %s.", flag->name, flag->name, flag->value);
        return false;
    }
    if (!flag->value && value) {
        buf_printf(why, "%s takes no value.", flag->name);
        return false;
    }
    struct buf fault = {0};
    bool read = flag->read(flag, (char *)flags + flag->field, value, &fault);
    if (!read)
        buf_printf(why, "%s cannot be \"%s\". %s", flag->name, value ? value : "", fault.data);
    buf_free(&fault);
    return read;
}

/* Moves `*next` past the flag and its value. */
static bool read_flag(struct flags *flags, const char *const **next, struct buf *why)
{
    const char *word = *(*next)++;
    if (strcmp(word, "-h") == 0)
        word = "--help";
    size_t len = strcspn(word, "=");
    const struct flag *flag = find_flag(word, len);
    if (!flag) {
        buf_printf(why, "there is no flag %.*s.", (int)len, word);
        return false;
    }
    const char *value = word[len] == '=' ? word + len + 1 : NULL;
    if (!value && flag->value && **next && strncmp(**next, "--", 2) != 0)
        value = *(*next)++;
    flags->has_tls |= flag->field == AT(tls_listen);
    flags->has_metrics |= flag->field == AT(metrics);
    return read_value(flags, flag, value, why);
}

static bool choose_data(struct flags *flags, struct buf *why)
{
    const char *base = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (base && base[0] == '/') {
        buf_printf(&flags->usual_data, "%s/bgserver", base);
    } else if (home && home[0]) {
        buf_printf(&flags->usual_data, "%s/.local/share/bgserver", home);
    } else {
        buf_add_text(why, "give --data DIR, as neither XDG_DATA_HOME nor HOME is set.");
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
        .listen.port = DEFAULT_PORT,
        .grace_s = DEFAULT_GRACE_S,
        .idle_s = DEFAULT_IDLE_S,
        .workers = usual_workers(),
        .max_connections = DEFAULT_MAX_CONNECTIONS,
        .max_terminals = DEFAULT_MAX_TERMINALS,
        .max_rooms = DEFAULT_MAX_ROOMS,
        .max_data_bytes = (int64_t)DEFAULT_MAX_DATA_MB * MB,
        .log_level = LOG_LEVEL_INFO,
    };
    while (*arguments) {
        if (!read_flag(flags, &arguments, why))
            return false;
    }
    if (flags->help || flags->version)
        return true;
    if (flags->has_tls != (flags->tls_cert != NULL) || flags->has_tls != (flags->tls_key != NULL)) {
        buf_add_text(why, "--tls-listen, --tls-cert and --tls-key go together: give all three.");
        return false;
    }
    return flags->data || choose_data(flags, why);
}

void flags_free(struct flags *flags)
{
    buf_free(&flags->usual_data);
    free(flags->trusted);
    free(flags->operators);
}
