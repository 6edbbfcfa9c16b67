#include "tests/sim/report.h"

#include <inttypes.h>

#include "base/alloc.h"
#include "base/rng.h"

enum { KEY_SIZE = 256 };

struct count {
    char key[KEY_SIZE]; /* "group:name" */
    int64_t times;
};

void report_free(struct report *report)
{
    buf_free(&report->why);
    map_free_values(&report->counts);
}

bool report_check(struct report *report, bool holds, enum rule rule, const char *format, ...)
{
    if (holds || report->broken)
        return holds;
    report->broken = rule;
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(&report->why, format, arguments);
    va_end(arguments);
    report_trace(report, "BROKEN: %s", buf_text(&report->why));
    report->trace = NULL;
    return false;
}

const char *report_rule_name(enum rule rule)
{
    static const char *const names[] = {
        [RULE_NONE] = "none",
        [RULE_REPLIES] = "replies",
        [RULE_SEQ] = "seq",
        [RULE_TURNS] = "turns",
        [RULE_TIME] = "time",
        [RULE_SECRETS] = "secrets",
        [RULE_ACCESS] = "access",
        [RULE_RECOVERY] = "recovery",
        [RULE_RESULTS] = "results",
        [RULE_ROOMS] = "rooms",
        [RULE_LEAKS] = "leaks",
        [RULE_REFERENCES] = "references",
        [RULE_TOURNAMENTS] = "tournaments",
    };
    return names[rule];
}

void report_trace(const struct report *report, const char *format, ...)
{
    if (!report->trace)
        return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(report->trace, format, arguments);
    va_end(arguments);
    fputc('\n', report->trace);
    fflush(report->trace); /* the run may be about to abort */
}

void report_digest(struct report *report, const char *text)
{
    for (; *text; text++)
        report->digest = report->digest * 31 + (unsigned char)*text;
    report->digest = rng_mix(report->digest);
}

static struct count new_count(const char *group, const char *name)
{
    struct count count = {.times = 1};
    snprintf(count.key, sizeof count.key, "%s:%s", group, name);
    return count;
}

void report_count(struct report *report, const char *group, const char *name)
{
    struct count first = new_count(group, name);
    struct count *count = map_get(&report->counts, first.key);
    if (count) {
        count->times++;
        return;
    }
    count = alloc_copy(&first, sizeof first);
    map_put(&report->counts, count->key, count);
}

int64_t report_counted(const struct report *report, const char *group, const char *name)
{
    struct count wanted = new_count(group, name);
    const struct count *count = map_get(&report->counts, wanted.key);
    return count ? count->times : 0;
}

static int by_key(const void *a, const void *b)
{
    return strcmp(((const struct count *)a)->key, ((const struct count *)b)->key);
}

void report_print_counts(const struct report *report, FILE *out)
{
    size_t total = report->counts.count;
    struct count *sorted = alloc_zeroed(total + 1, sizeof *sorted);
    for (size_t i = 0, cursor = 0; i < total; i++)
        sorted[i] = *(struct count *)map_next(&report->counts, &cursor);
    qsort(sorted, total, sizeof *sorted, by_key);
    for (size_t i = 0; i < total; i++) {
        const char *key = sorted[i].key;
        size_t group_len = strcspn(key, ":") + 1;
        if (i == 0 || strncmp(key, sorted[i - 1].key, group_len) != 0)
            fprintf(out, "%s%.*s", i == 0 ? "" : "\n", (int)group_len, key);
        else
            fputc(',', out);
        fprintf(out, " %s %" PRId64, key + group_len, sorted[i].times);
    }
    fputc('\n', out);
    free(sorted);
}
